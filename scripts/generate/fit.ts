// `npm run fit -- win` or `-- keep`: fits one set of the solver's weights.
//
// A beam finds a good line through a round: a win for `win`, most cards home for `keep`. At each depth,
// the line's position should outscore others drawn from the same level of the same beam. AdaGrad lowers a
// softmax loss on that. Better weights find more lines, so playing and fitting alternate.
// It is seeded, and uses only deals from FIRST_DEAL up.
import { RULES } from '../../src/engine/modes.js';
import { opening, redealt } from '../../src/engine/dealing.js';
import { beamSearch } from '../../src/solver/round/beam.js';
import { evaluationOf, type Evaluation } from '../../src/solver/round/evaluate.js';
import { isHopeless } from '../../src/solver/round/hopeless.js';
import {
  cardsHome,
  keptCells,
  NODE_BYTES,
  ONE_RANK,
  pack,
  playMove,
  TWO,
  type Kept,
  type Nodes,
} from '../../src/solver/round/node.js';
import type { Line, Round } from '../../src/solver/round/round.js';
import { finish } from '../../src/solver/task.js';
import { groupWeights, TERM_COUNT, termsOf, type Weights } from '../../src/solver/round/terms.js';
import { range, seeded, sum } from '../lib/numbers.js';
import { readOptions } from './options.js';
import { weightsTable } from './tables.js';
import { writeTable } from './write-table.js';

/** The terms of some positions of one level, the good one first. */
type Example = Uint16Array[];

const goal = process.argv[2];
if (goal !== 'win' && goal !== 'keep') throw new Error('Say first which weights to fit: win or keep.');
const mustWin = goal === 'win';
const { out, sizes } = readOptions({ generations: 3, rounds: mustWin ? 4000 : 8000, 'held-out': 1000 });

const FIRST_DEAL = 500_000;
const WIDTH = mustWin ? 128 : 64;
const RIVALS = 7;
const EPOCHS = 4;
const BATCH_SIZE = 64;
const LEARNING_RATE = 0.15;
const WEIGHT_DECAY = 0.01;
/** Score points for one unit of log odds. */
const SCALE = 20;
/** Keeps a rare term from outweighing all the others. */
const MAX_WEIGHT = 45;

const random = seeded(1);
const below = (count: number): number => Math.floor(random() * count);

/** Rough weights to start from: long runs, followers, live gaps, and cards near their home columns. */
function firstGuess(): Weights {
  const zeros = groupWeights(new Array<number>(TERM_COUNT).fill(0));
  const ranks = range(0, 12).map((home) =>
    range(0, RULES.classic.columns).map((column) => -Math.abs(column - home)),
  );
  // A King in the last column kills no gap.
  ranks[11][RULES.classic.columns - 1] = 16;
  return {
    ...zeros,
    column: [zeros.column[0], ...ranks],
    followerOffset: zeros.followerOffset.map(() => 8),
    run: zeros.run.map((_, length) => 6 * length),
    chain: zeros.chain.map((_, length) => (length ? 16 + length : 0)),
  };
}

/** A run of random length in each row, of the suit with the row's number. */
function randomRuns(): Kept {
  let kept = 0;
  for (let row = 0; row < 4; row++) {
    const length = below(mustWin ? 9 : 7);
    if (length) kept |= (TWO + ONE_RANK * (length - 1) + row) << (8 * row);
  }
  return kept;
}

/** Half are first rounds, and half follow a redeal that kept random runs. */
function roundFor(deal: number): Round {
  const first = opening(deal, 'classic');
  const position = deal % 2 ? redealt({ ...first, cells: keptCells(first, randomRuns()) }) : first;
  return { start: pack(position), rules: RULES.classic, mustWin };
}

function bestLine(...beam: Parameters<typeof beamSearch>): { line: Line; home: number } | undefined {
  const { win, ends } = finish(beamSearch(...beam));
  if (win) return { line: win, home: RULES.classic.total };
  if (mustWin) return undefined;
  const valueOf = ({ line, home }: { line: Line; home: number }): number => home - line.length / 8;
  return [...ends]
    .map(([kept, line]) => ({ line, home: cardsHome(kept) }))
    .sort((a, b) => valueOf(b) - valueOf(a))
    .at(0);
}

/** Copies of some nodes, from one in four of the levels that offer a real choice. */
function drawRivals({ bytes }: Nodes, size: number): Uint8Array[] | undefined {
  if (size <= 8 || below(4)) return undefined;
  return range(0, RIVALS).map(() => {
    const node = below(size) * NODE_BYTES;
    return bytes.slice(node, node + NODE_BYTES);
  });
}

function examplesFrom(round: Round, evaluation: Evaluation): Example[] {
  const rivalsByDepth: (Uint8Array[] | undefined)[] = [];
  const best = bestLine(round, evaluation, WIDTH, (level, size) =>
    rivalsByDepth.push(drawRivals(level, size)),
  );
  const good = round.start.bytes.slice();
  const examples: Example[] = [];
  for (const [depth, move] of best?.line.entries() ?? []) {
    const rivals = rivalsByDepth[depth]?.filter((rival) => !mustWin || !isHopeless(rival, 0));
    if (rivals) examples.push([good, ...rivals].map((bytes) => Uint16Array.from(termsOf(bytes, 0))));
    playMove(good, 0, move);
  }
  return examples;
}

function fit(examples: Example[]): Weights {
  const weights = new Float64Array(TERM_COUNT);
  const squares = new Float64Array(TERM_COUNT).fill(10);
  for (let batch = 0; batch < (EPOCHS * examples.length) / BATCH_SIZE; batch++) {
    const gradient = new Float64Array(TERM_COUNT);
    for (let count = 0; count < BATCH_SIZE; count++) {
      const example = examples[below(examples.length)];
      const odds = example.map((terms) => Math.exp(terms.reduce((score, term) => score + weights[term], 0)));
      const total = sum(odds);
      example.forEach((terms, index) => {
        for (const term of terms) gradient[term] += (index ? 0 : 1) - odds[index] / total;
      });
    }
    for (let term = 0; term < TERM_COUNT; term++) {
      const pull = gradient[term] - WEIGHT_DECAY * weights[term];
      squares[term] += pull ** 2;
      weights[term] += (LEARNING_RATE * pull) / Math.sqrt(squares[term]);
    }
  }
  return groupWeights(
    Array.from(weights, (weight) => Math.max(-MAX_WEIGHT, Math.min(MAX_WEIGHT, Math.round(weight * SCALE)))),
  );
}

const heldOut = range(FIRST_DEAL, sizes['held-out']).map(roundFor);

function report(generation: number, weights: Weights): void {
  const evaluation = evaluationOf(weights);
  const figures = [16, WIDTH].map((width) => {
    const homes = heldOut.map((round) => bestLine(round, evaluation, width)?.home ?? 0);
    const won = (100 * homes.filter((home) => home === RULES.classic.total).length) / homes.length;
    return `width ${width}: ${won.toFixed(1)}% won${mustWin ? '' : `, ${(sum(homes) / homes.length).toFixed(2)} home`}`;
  });
  console.log(`${goal}, generation ${generation}: ${figures.join('; ')}`);
}

const examples: Example[] = [];
let weights = firstGuess();
let deal = FIRST_DEAL + heldOut.length;
report(0, weights);
for (let generation = 1; generation <= sizes.generations; generation++) {
  const evaluation = evaluationOf(weights);
  for (let count = 0; count < sizes.rounds; count++)
    examples.push(...examplesFrom(roundFor(deal++), evaluation));
  weights = fit(examples);
  report(generation, weights);
}
await writeTable(out, weightsTable(goal, weights));
