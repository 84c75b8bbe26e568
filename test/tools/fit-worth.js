// `npm run fit-worth`: learns what a set of kept runs is worth, for fair hints, and writes it into the source.
//
// It takes ends that rounds really reach, redeals them under other deal numbers, and notes whether a beam
// wins the next round. A logistic model of that has one weight for each run's length, in order of length;
// neighbouring lengths are pulled together. It is seeded, and uses only deals from FIRST_DEAL up.
import { writeFileSync } from 'node:fs';
import { RULES } from '../../src/engine/modes.ts';
import { opening, redealt } from '../../src/engine/rules.ts';
import { worthTerms } from '../../src/solver/advise.ts';
import { beamSearch } from '../../src/solver/beam.ts';
import { homeIn, keptCells, pack } from '../../src/solver/node.ts';
import { finish } from '../../src/solver/task.ts';
import { evaluationFor } from '../../src/solver/weights.ts';
import { seeded } from '../unit/kit.js';

const FIRST_DEAL = 600_000;
const EXAMPLES = 30_000;
const WIDTH = 256;
const SCALE = 10;

const random = seeded(1);
const search = ({ cells }, final, width) =>
  finish(beamSearch({ start: pack(cells), rules: RULES.classic, final }, evaluationFor(final), width));

const examples = [];
let deal = FIRST_DEAL;
const afterKeeping = (kept) => redealt({ deal: deal++, mode: 'classic', round: 1, cells: keptCells(kept) });

while (examples.length < EXAMPLES) {
  let position = opening(deal++, 'classic');
  for (let round = 1; round <= 2; round++) {
    const ends = [...search(position, false, 64).ends.keys()].sort((a, b) => homeIn(b) - homeIn(a));
    if (!ends.length) break;
    // Mostly the better ends, since those are what advice chooses among.
    for (let count = 0; count < 6; count++) {
      const kept = ends[Math.floor(random() ** 2 * ends.length)];
      position = afterKeeping(kept);
      examples.push({ terms: worthTerms(kept), won: search(position, true, WIDTH).win ? 1 : 0 });
    }
  }
}

const weights = new Float64Array(52);
for (let epoch = 0; epoch < 1500; epoch++) {
  const gradient = new Float64Array(52);
  const curvature = new Float64Array(52).fill(400);
  for (const { terms, won } of examples) {
    const chance = 1 / (1 + Math.exp(-terms.reduce((sum, term) => sum + weights[term], 0)));
    for (const term of terms) {
      gradient[term] += won - chance;
      curvature[term] += 1;
    }
  }
  for (let term = 1; term < 52; term++) {
    const pull = term % 13 ? 30 * (weights[term] - weights[term - 1]) : 0;
    gradient[term] -= pull;
    gradient[term - 1] += pull;
  }
  weights.forEach((_, term) => (weights[term] += gradient[term] / curvature[term]));
}

const codes = Array.from(weights, (weight) => Math.max(-45, Math.min(45, Math.round(weight * SCALE))));
for (let order = 0; order < 4; order++) console.log(codes.slice(order * 13, order * 13 + 13).join(' '));
writeFileSync(
  'src/solver/tables/worth.ts',
  `// Made by \`npm run fit-worth\`. Each character's code, less 80, is one weight.
export default ${JSON.stringify(String.fromCharCode(...codes.map((code) => code + 80)))};\n`,
);
