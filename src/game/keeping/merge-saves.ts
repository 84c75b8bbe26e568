// The element's own merge, for a server that keeps a player's save.
import { GapsError } from '../../engine/errors.js';
import { isBlank } from '../../engine/values.js';
import { gameOf, isBegun, latestFirst } from '../../storage/branch.js';
import { branchesIn, mergeData, type PlayerData, type StoredGame } from '../../storage/data.js';
import { openSave, readSave, writeSave, type OpenedSave, type Save } from '../../storage/save.js';
import { Calendar } from '../dealing/calendar.js';
import { withBestStreaks } from '../stats/best-streaks.js';
import { tallyOf } from '../stats/stats.js';

function readWhole(saved: unknown): OpenedSave {
  const opened = readSave(openSave(saved));
  if (opened.faults.length) throw opened.faults[0];
  return opened;
}

/** The game that was in play last, as far as it has come in any of the saves. */
function currentOf(opened: readonly OpenedSave[], { games }: PlayerData): StoredGame {
  const [latest] = opened
    .map(({ current }) => current!)
    .sort((a, b) => latestFirst(a.branches[0], b.branches[0]));
  const merged = games.get(latest.facts.id);
  const isWon = gameOf(latest.branches[0])?.status === 'won';
  return {
    facts: merged?.facts ?? latest.facts,
    branches: merged?.branches.length && !isWon ? merged.branches : latest.branches,
  };
}

/**
 * One save that holds all that these do, in whatever order they come. Each may be JSON text, and one that is `null` or
 * `undefined` is passed over. A save that is damaged, too large or too new throws, so that nothing is lost unnoticed.
 */
export function mergeSaves(...saves: readonly (Save | string | null | undefined)[]): Save {
  const opened = saves.filter((saved) => !isBlank(saved)).map(readWhole);
  if (!opened.length) throw new GapsError('bad-save', 'mergeSaves needs at least one save.');
  const data = withBestStreaks(mergeData(opened.map((each) => withBestStreaks(each.data))));
  const current = currentOf(opened, data);
  const others = branchesIn(data).filter((branch) => isBegun(branch) && branch !== current.branches[0]);
  return writeSave(data, current, others, tallyOf(data, new Calendar().today));
}
