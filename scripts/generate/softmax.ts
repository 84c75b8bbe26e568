// Fits weights so that, in each example, the good position outscores its rivals. AdaGrad lowers a softmax loss on that.
import { sum } from '../lib/numbers.js';

/** The terms of some positions of one level, the good one first. */
export type Example = Uint16Array[];

const EPOCHS = 4;
const BATCH_SIZE = 64;
const LEARNING_RATE = 0.15;
const WEIGHT_DECAY = 0.01;

function oddsOf(terms: Uint16Array, weights: Float64Array): number {
  let score = 0;
  for (let index = 0; index < terms.length; index++) score += weights[terms[index]];
  return Math.exp(score);
}

/** Gives a weight for each term, in log odds. `below` draws a whole number under its argument. */
export function fitSoftmax(
  examples: Example[],
  termCount: number,
  below: (count: number) => number,
): number[] {
  const weights = new Float64Array(termCount);
  const squares = new Float64Array(termCount).fill(10);
  for (let batch = 0; batch < (EPOCHS * examples.length) / BATCH_SIZE; batch++) {
    const gradient = new Float64Array(termCount);
    for (let count = 0; count < BATCH_SIZE; count++) {
      const example = examples[below(examples.length)];
      const odds = example.map((terms) => oddsOf(terms, weights));
      const total = sum(odds);
      example.forEach((terms, index) => {
        const pull = (index ? 0 : 1) - odds[index] / total;
        for (let at = 0; at < terms.length; at++) gradient[terms[at]] += pull;
      });
    }
    for (let term = 0; term < termCount; term++) {
      const pull = gradient[term] - WEIGHT_DECAY * weights[term];
      squares[term] += pull ** 2;
      weights[term] += (LEARNING_RATE * pull) / Math.sqrt(squares[term]);
    }
  }
  return [...weights];
}
