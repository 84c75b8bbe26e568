// `npm run census`: settles every classic deal, on every core, and lists those that were not won and the slowest.
// Progress is kept in .cache, so a run that is stopped goes on where it was.
import { once } from 'node:events';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { parentPort, Worker } from 'node:worker_threads';
import { replay } from '../../src/engine/game.js';
import { opening } from '../../src/engine/dealing.js';
import { LAST_DEAL } from '../../src/engine/shuffle.js';
import type { Verdict } from '../../src/solver/search.js';
import { settleWithin } from '../../src/solver/solve.js';
import { finish } from '../../src/solver/task.js';
import { range, sum } from '../lib/numbers.js';
import { readOptions } from './options.js';
import { censusTable, slowestDealsTable } from './tables.js';
import { writeTable } from './write-table.js';

interface Batch {
  readonly first: number;
  readonly count: number;
}

type Timing = readonly [deal: number, ms: number];

interface Tally extends Batch {
  readonly unwinnable: number[];
  readonly unknown: number[];
  /** A batch from a run that did not time its deals has none. */
  readonly slowest?: Timing[];
}

/** A proof may take ten minutes here, and 16 times the memory that it gets in a browser. */
const TIME_MS = 600_000;
const MEMORY_FACTOR = 16;
const BATCHES_PER_REPORT = 50;
const SLOWEST_KEPT = 20;
/** A deal that takes longer is timed twice, since the machine may have been busy. */
const SUSPECT_MS = 60;

function verdictOf(deal: number): Verdict {
  const solution = finish(settleWithin(opening(deal, 'classic'), TIME_MS, MEMORY_FACTOR));
  if (solution?.verdict === 'winnable' && replay({ deal, moves: solution.line }).status !== 'won') {
    throw new Error(`The line for deal ${deal} does not win.`);
  }
  return solution?.verdict ?? 'unknown';
}

function timedVerdictOf(deal: number): { verdict: Verdict; ms: number } {
  const start = performance.now();
  return { verdict: verdictOf(deal), ms: Math.round(performance.now() - start) };
}

const slowestOf = (timings: Timing[]): Timing[] => timings.sort((a, b) => b[1] - a[1]).slice(0, SLOWEST_KEPT);

function settleBatch(batch: Batch): Tally {
  const tally: Tally = { ...batch, unwinnable: [], unknown: [] };
  const timings = range(batch.first, batch.count).map((deal): Timing => {
    const { verdict, ms } = timedVerdictOf(deal);
    if (verdict !== 'winnable') tally[verdict].push(deal);
    return [deal, ms > SUSPECT_MS && verdict !== 'unknown' ? Math.min(ms, timedVerdictOf(deal).ms) : ms];
  });
  return { ...tally, slowest: slowestOf(timings) };
}

/** An entry that a stop cut short has no closing brace, and its batch is done again. */
function readProgress(file: string): Tally[] {
  const entries = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return entries.filter((entry) => entry.endsWith('}')).map((entry) => JSON.parse(entry) as Tally);
}

/** Takes batches from `todo` until it is empty, and settles them in a thread that runs this same file. */
async function workThrough(todo: Batch[], record: (tally: Tally) => void): Promise<void> {
  const worker = new Worker(new URL(import.meta.url));
  while (todo.length) {
    worker.postMessage(todo.shift());
    const [tally] = (await once(worker, 'message')) as [Tally];
    record(tally);
  }
  await worker.terminate();
}

async function takeCensus(): Promise<void> {
  const { out, sizes } = readOptions({ deals: LAST_DEAL, batch: 1000, threads: availableParallelism() });
  // Runs of other sizes cut other batches, so they keep their progress apart.
  const progress = join(out, '.cache', `census-${sizes.deals}-${sizes.batch}.jsonl`);
  mkdirSync(dirname(progress), { recursive: true });
  const done = readProgress(progress);
  const settled = (): number => sum(done.map(({ count }) => count));
  const todo = range(0, Math.ceil(sizes.deals / sizes.batch))
    .map((index) => 1 + index * sizes.batch)
    .filter((first) => !done.some((tally) => tally.first === first))
    .map((first) => ({ first, count: Math.min(sizes.batch, sizes.deals + 1 - first) }));

  function record(tally: Tally): void {
    appendFileSync(progress, `\n${JSON.stringify(tally)}`);
    done.push(tally);
    if (done.length % BATCHES_PER_REPORT === 0) console.log(`${settled()} deals settled`);
  }
  await Promise.all(range(0, sizes.threads).map(() => workThrough(todo, record)));

  const lost = done.flatMap(({ unwinnable }) => unwinnable).sort((a, b) => a - b);
  const unsettled = done.flatMap(({ unknown }) => unknown).sort((a, b) => a - b);
  console.log(`won: ${settled() - lost.length - unsettled.length}`);
  console.log(`proved lost: ${lost.join(', ')}\nunsettled: ${unsettled.join(', ')}`);
  const slowest = slowestOf(done.flatMap((tally) => tally.slowest ?? []));
  console.log(`slowest: ${slowest.map(([deal, ms]) => `${deal} (${ms} ms)`).join(', ')}`);
  await writeTable(out, censusTable(lost, unsettled));
  await writeTable(
    out,
    slowestDealsTable(
      slowest.map(([deal]) => deal),
      sizes.deals,
    ),
  );
}

const port = parentPort;
if (port) port.on('message', (batch: Batch) => port.postMessage(settleBatch(batch)));
else await takeCensus();
