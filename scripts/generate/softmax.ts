// Fits weights so that, in each example, the good position outscores its rivals. AdaGrad lowers a softmax loss on that.
import { sum } from '../lib/numbers.js';

/** The terms of some positions of one level, the good one first. */
export type Example = Uint16Array[];

const EPOCHS = 4;
const BATCH_SIZE = 64;
const LEARNING_RATE = 0.15;
const WEIGHT_DECAY = 0.01;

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
      const odds = example.map((terms) => Math.exp(terms.reduce((score, term) => score + weights[term], 0)));
      const total = sum(odds);
      example.forEach((terms, index) => {
        for (const term of terms) gradient[term] += (index ? 0 : 1) - odds[index] / total;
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
