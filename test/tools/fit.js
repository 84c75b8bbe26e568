// `npm run fit -- finish` or `-- keep`: fits one set of the solver's weights and writes it into the source.
//
// A beam finds a good line through a round: a win for `finish`, most cards home for `keep`. At each depth,
// the line's position should outscore others drawn from the same level of the same beam. AdaGrad lowers a
// softmax loss on that. Better weights find more lines, so playing and fitting alternate.
// It is seeded, and uses only deals from FIRST_DEAL up.
import { writeFileSync } from 'node:fs';
import { RULES } from '../../src/engine/modes.ts';
import { redealt } from '../../src/engine/rules.ts';
import { deckFor } from '../../src/engine/shuffle.ts';
import { beamSearch } from '../../src/solver/beam.ts';
import { evaluationOf, firstGuess, TERMS, termsOf } from '../../src/solver/evaluate.ts';
import { homeIn, keptCells, moveCard, NODE, pack, slotFor } from '../../src/solver/node.ts';
import { isHopeless } from '../../src/solver/reach.ts';
import { finish } from '../../src/solver/task.ts';
import { seeded } from '../unit/kit.js';

const name = process.argv[2];
if (name !== 'finish' && name !== 'keep') throw new Error('Say which weights to fit: finish or keep.');
const final = name === 'finish';

const FIRST_DEAL = 500_000;
const GENERATIONS = 3;
const ROUNDS = final ? 4000 : 8000;
const WIDTH = final ? 128 : 64;
const RIVALS = 7;
/** Score points for one unit of log odds. */
const SCALE = 20;
/** A weight is stored as one printable character. */
const LIMIT = 45;

const random = seeded(1);
const below = (count) => Math.floor(random() * count);

/** Half are openings, and half follow a redeal that kept random runs. */
function roundFor(deal) {
  let cells = deckFor(deal, 1);
  if (deal % 2) {
    const tips = [0, 1, 2, 3].map((suit) => [below(final ? 9 : 7), suit]);
    const kept = tips.reduce(
      (word, [length, suit]) => word | ((length && 4 * (length + 1) + suit) << (8 * suit)),
      0,
    );
    ({ cells } = redealt({ deal, mode: 'classic', round: 1, cells: keptCells(kept) }));
  }
  return { start: pack(cells), rules: RULES.classic, final };
}

function bestLine(round, table, width, watch) {
  const { win, ends } = finish(beamSearch(round, table, width, watch));
  if (win) return { line: win, home: 48 };
  const promise = ([kept, line]) => homeIn(kept) - line.length / 8;
  const [best] = [...ends].sort((a, b) => promise(b) - promise(a));
  return final || !best ? undefined : { line: best[1], home: homeIn(best[0]) };
}

/** Each example lists the terms of some positions of one level, the good one first. */
function examplesFrom(round, table) {
  const levels = [];
  const sample = ({ bytes }, size) =>
    Array.from({ length: RIVALS }, () => below(size) * NODE).map((node) => bytes.slice(node, node + NODE));
  const best = bestLine(round, table, WIDTH, (level, size) =>
    levels.push(size > 8 && !below(4) && sample(level, size)),
  );
  const bytes = round.start.bytes.slice();
  return (best?.line ?? []).flatMap((move, depth) => {
    const nodes = levels[depth] && [bytes, ...levels[depth].filter((node) => !final || !isHopeless(node, 0))];
    const example = nodes ? [nodes.map((node) => Uint16Array.from(termsOf(node, 0)))] : [];
    moveCard(bytes, 0, move >> 2, slotFor(bytes, 0, move));
    return example;
  });
}

function fit(examples) {
  const weights = new Float64Array(TERMS);
  const squares = new Float64Array(TERMS).fill(10);
  const gradient = new Float64Array(TERMS);
  for (let batch = 0; batch < examples.length / 16; batch++) {
    for (let count = 0; count < 64; count++) {
      const positions = examples[below(examples.length)];
      const odds = positions.map((terms) => Math.exp(terms.reduce((sum, term) => sum + weights[term], 0)));
      const total = odds.reduce((sum, value) => sum + value);
      positions.forEach((terms, index) => {
        for (const term of terms) gradient[term] += (index ? 0 : 1) - odds[index] / total;
      });
    }
    for (let term = 0; term < TERMS; term++) {
      const pull = gradient[term] - 0.01 * weights[term];
      squares[term] += pull ** 2;
      weights[term] += (0.15 * pull) / Math.sqrt(squares[term]);
    }
    gradient.fill(0);
  }
  return Array.from(weights, (weight) => Math.max(-LIMIT, Math.min(LIMIT, Math.round(weight * SCALE))));
}

const heldOut = Array.from({ length: 1000 }, (_, index) => roundFor(FIRST_DEAL + index));
const examples = [];
let weights = firstGuess();
let deal = FIRST_DEAL + heldOut.length;

for (let generation = 0; ; generation++) {
  const table = evaluationOf(weights);
  const figures = [16, WIDTH].map((width) => {
    const homes = heldOut.map((round) => bestLine(round, table, width)?.home ?? 0);
    const won = homes.filter((home) => home === 48).length / 10;
    return `width ${width}: ${won}% won${final ? '' : `, ${homes.reduce((sum, home) => sum + home) / 1000} home`}`;
  });
  console.log(`${name}, generation ${generation}: ${figures.join('; ')}`);
  if (generation === GENERATIONS) break;
  for (let count = 0; count < ROUNDS; count++) examples.push(...examplesFrom(roundFor(deal++), table));
  weights = fit(examples);
}

const text = String.fromCharCode(...weights.map((weight) => weight + 80));
writeFileSync(
  `src/solver/tables/${name}.ts`,
  `// Made by \`npm run fit -- ${name}\`. Each character's code, less 80, is one weight.\nexport default ${JSON.stringify(text)};\n`,
);
