// `npm run sure-deals`: checks that each deal in the table of sure deals can be won in every mode.
// With `-- --write` it makes the table instead. A table that has been released must not be made again.
import { writeFileSync } from 'node:fs';
import { newGame, positionOf, replay } from '../../src/engine/game.ts';
import { MODES } from '../../src/engine/modes.ts';
import { settle } from '../../src/solver/solve.ts';
import { search } from '../../src/solver/search.ts';
import { finish } from '../../src/solver/task.ts';
import { candidate, SURE_DEALS } from '../../src/state/sure-deals.ts';

const CANDIDATES = 1800;

const isWonInEveryMode = (deal, limits) =>
  MODES.toReversed().every((mode) => {
    const position = positionOf(newGame({ deal, mode }));
    const { line } = finish(
      mode === 'one-deal' ? search(position, { redeals: 0, ...limits }) : settle(position),
    );
    return replay({ deal, mode, moves: line }).status === 'won';
  });

if (process.argv.includes('--write')) {
  const codes = new Array(CANDIDATES / 6).fill(0);
  for (let index = 0; index < CANDIDATES; index++) {
    if (isWonInEveryMode(candidate(index), { width: 1024 })) codes[Math.floor(index / 6)] |= 1 << (index % 6);
  }
  const text = JSON.stringify(String.fromCharCode(...codes.map((code) => code + 40)));
  writeFileSync(
    'src/state/tables/sure.ts',
    `// Frozen. Made by \`npm run sure-deals\`: each character's code, less 40, has one bit for each of six candidates.\nexport default ${text};\n`,
  );
} else {
  const failed = SURE_DEALS.filter((deal) => !isWonInEveryMode(deal));
  console.log(`${SURE_DEALS.length - failed.length} of ${SURE_DEALS.length} won in every mode`, ...failed);
  process.exitCode = failed.length ? 1 : 0;
}
