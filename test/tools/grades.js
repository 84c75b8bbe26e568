// `npm run grades`: cuts each mode's deals into an easy quarter, a medium half and a hard quarter, and grades the first sure deals, which
// New deal falls back on. Writes both into the source.
import { writeFileSync } from 'node:fs';
import { MODES } from '../../src/engine/modes.ts';
import { easeOf } from '../../src/solver/grade.ts';
import { finish } from '../../src/solver/task.ts';
import { GRADED_MODES } from '../../src/state/dealer.ts';
import { SURE_DEALS } from '../../src/state/sure-deals.ts';

const FIRST_DEAL = 800_000;
const SAMPLE = 1200;
const STOCK = 180;
const HEADER = '// Made by `npm run grades`.';

const cuts = Object.fromEntries(
  MODES.map((mode) => {
    const eases = Array.from({ length: SAMPLE }, (_, index) => finish(easeOf(FIRST_DEAL + index, mode))).sort(
      (a, b) => a - b,
    );
    return [mode, [eases[SAMPLE / 4], eases[(3 * SAMPLE) / 4]]];
  }),
);

const hardness = (deal, mode) =>
  ((ease) => cuts[mode].filter((cut) => ease < cut).length)(finish(easeOf(deal, mode)));
const codes = SURE_DEALS.slice(0, STOCK).map((deal) =>
  GRADED_MODES.reduce((code, mode, place) => code + hardness(deal, mode) * 3 ** place, 40),
);

writeFileSync(
  'src/solver/tables/cuts.ts',
  `${HEADER} The least ease of a medium deal, and of an easy one.\nexport default ${JSON.stringify(cuts)};\n`,
);
writeFileSync(
  'src/state/tables/grades.ts',
  `${HEADER} Each character's code, less 40, holds one sure deal's grades: a digit in base 3 for each mode.
export default ${JSON.stringify(String.fromCharCode(...codes))};\n`,
);
