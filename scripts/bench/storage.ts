// What a long past costs: room in storage, and time at start-up and for a move.
import type { Browser } from 'puppeteer-core';
import { sum } from '../lib/numbers.js';
import { inTurns, median, range, round } from './kit.js';
import { withFinished, withStreaks, withUnfinished, type Stored } from './past.js';
import { visit, withPages } from './visit.js';

const FINISHED = 10_000;
const UNFINISHED = 100;
const MOVES = 120;
const FIGURES = { startUp: 'start-up', tap: 'tap until painted', move: 'move without drawing' } as const;

async function besideNone(
  browser: Browser,
  url: string,
  title: string,
  stored: Stored,
  visits: number,
): Promise<void> {
  const entries = Object.entries(stored);
  const characters = sum(entries.flat().map(({ length }) => length));
  console.log(`${title}: ${characters} characters in ${entries.length} entries, keys included`);
  const pairs = await inTurns([{}, stored], range(1, visits), (side, deal) =>
    visit(browser, url, deal, side),
  );
  for (const name of Object.keys(FIGURES) as (keyof typeof FIGURES)[]) {
    const [none, some] = [0, 1].map((side) => median(pairs.map((pair) => pair[side][name])));
    console.log(
      `  ${FIGURES[name]}: ${round(some)} ms, with none ${round(none)} ms, ratio ${(some / none).toFixed(2)}`,
    );
  }
}

export async function storage(visits: number): Promise<void> {
  const withoutStreaks = withFinished(FINISHED);
  const finished = withStreaks(withoutStreaks);
  const both = withUnfinished(finished, UNFINISHED, MOVES);
  await withPages(['dist'], async (browser, [url]) => {
    console.log(
      `${await browser.version()} at 4× throttling, medians of ${visits} cold loads of each, in turns`,
    );
    // A browser's first page is slow, whatever is stored.
    await visit(browser, url, 1);
    await besideNone(browser, url, `${FINISHED} finished games`, finished, visits);
    await besideNone(browser, url, `and ${UNFINISHED} unfinished ones of ${MOVES} moves`, both, visits);
    await besideNone(browser, url, 'the finished games with no best streak stored', withoutStreaks, visits);
  });
}
