// `npm run census`: settles every classic deal, on every core, and writes those that were not won into the
// source. Progress is kept in .cache, so a run that is stopped goes on where it was.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { newGame, positionOf, replay } from '../../src/engine/game.ts';
import { LAST_DEAL } from '../../src/engine/shuffle.ts';
import { settle } from '../../src/solver/solve.ts';
import { finish, within } from '../../src/solver/task.ts';

const PROGRESS = '.cache/census.jsonl';
const BATCH = 1000;
/** A proof may take ten minutes here, and 16 times the memory that it gets in a browser. */
const TIME_MS = 600_000;
const ROOM = 16;

function verdictOf(deal) {
  const solution = finish(within(settle(positionOf(newGame({ deal })), ROOM), TIME_MS));
  if (solution?.verdict === 'winnable' && replay({ deal, moves: solution.line }).status !== 'won') {
    throw new Error(`The line for deal ${deal} does not win.`);
  }
  return solution?.verdict ?? 'unknown';
}

function settleBatch(first) {
  const batch = { first, winnable: 0, unwinnable: [], unknown: [] };
  for (let deal = first; deal < first + BATCH && deal <= LAST_DEAL; deal++) {
    const verdict = verdictOf(deal);
    if (verdict === 'winnable') batch.winnable++;
    else batch[verdict].push(deal);
  }
  return batch;
}

async function direct() {
  // A line that a stop cut short has no closing brace, and its batch is done again.
  const lines = existsSync(PROGRESS) ? readFileSync(PROGRESS, 'utf8').split('\n') : [];
  const done = lines.filter((line) => line.endsWith('}')).map((line) => JSON.parse(line));
  const todo = Array.from({ length: Math.ceil(LAST_DEAL / BATCH) }, (_, index) => 1 + index * BATCH).filter(
    (first) => !done.some((batch) => batch.first === first),
  );
  const employ = () =>
    new Promise((resolve, reject) => {
      const worker = new Worker(new URL(import.meta.url));
      const assign = () => (todo.length ? worker.postMessage(todo.shift()) : resolve(worker.terminate()));
      worker.on('error', reject).on('message', (batch) => {
        appendFileSync(PROGRESS, `\n${JSON.stringify(batch)}`);
        if (done.push(batch) % 50 === 0) console.log(`${done.length * BATCH} deals settled`);
        assign();
      });
      assign();
    });
  await Promise.all(Array.from({ length: availableParallelism() }, employ));

  const listed = (verdict) => done.flatMap((batch) => batch[verdict]).sort((a, b) => a - b);
  const won = done.reduce((sum, batch) => sum + batch.winnable, 0);
  console.log(
    `won: ${won}\nproved lost: ${listed('unwinnable').join(', ')}\nopen: ${listed('unknown').join(', ')}`,
  );
  writeFileSync(
    'src/state/tables/census.ts',
    `// Made by \`npm run census\`. Every other classic deal has been won.
export const PROVED_LOST: readonly number[] = [${listed('unwinnable').join(', ')}];
export const OPEN: readonly number[] = [${listed('unknown').join(', ')}];
`,
  );
}

if (isMainThread) await direct();
else parentPort.on('message', (first) => parentPort.postMessage(settleBatch(first)));
