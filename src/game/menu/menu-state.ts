// What the menu lists. It reads the whole history, so it is only made for the page that is open.
import { DEALT_MODES, type DealtMode } from '../../engine/modes.js';
import type { Phrase } from '../../locales/phrase.js';
import { latestFirst } from '../../storage/branch.js';
import type { DailyStats, ModeStats } from '../../storage/tally.js';
import { timeToNextDaily } from '../dealing/today.js';
import { listed, otherBranches, type ListedGame } from '../keeping/unfinished.js';
import { dealtModeFor, offersPuzzles } from '../host/offered-modes.js';
import { bestStarsIn } from '../puzzles/stars.js';
import { currentStats, dailyStats, daysWon, factsIn } from '../stats/stats.js';
import { summaryOf, type Summary } from '../stats/summary.js';
import type { MenuPage, OpenMenu } from '../store/overlay.js';
import type { Parts } from '../store/parts.js';

export interface PlayedMode {
  readonly mode: DealtMode;
  readonly stats: ModeStats;
  readonly summary?: Summary;
}

export interface MenuState {
  /** The Game page stands in for one that the host has disabled. */
  readonly page: MenuPage;
  readonly daily?: DailyStats;
  /** The days whose daily is won, including those won too late to count for the streak. */
  readonly daysWon?: ReadonlySet<number>;
  /** How long it is until the next daily. */
  readonly timeLeft?: Phrase;
  /** The mode in play first, then the others that have been played. */
  readonly modes?: readonly PlayedMode[];
  /** By a puzzle's number, its best stars. */
  readonly stars?: ReadonlyMap<number, number>;
  /** Latest first, with those that have just been removed. */
  readonly otherGames?: readonly ListedGame[];
}

export function menuStateOf(parts: Parts, { page: asked, removed = [] }: OpenMenu): MenuState {
  const {
    inPlay: { library, sitting, today },
    options,
  } = parts;
  const hasDaily = !options.values.disable?.includes('daily');
  const isDisabled = (asked === 'daily' && !hasDaily) || (asked === 'puzzles' && !offersPuzzles(parts));
  const page = isDisabled ? 'game' : asked;
  if (page === 'puzzles') return { page, stars: bestStarsIn(library.whole) };
  if (page !== 'game' && page !== 'daily' && page !== 'stats') return { page };
  const data = library.whole;
  const daily = hasDaily ? dailyStats(data, today) : undefined;
  if (page === 'game') {
    const showsPuzzles = offersPuzzles(parts) || sitting.game.mode === 'puzzle';
    const branches = [...otherBranches(library, sitting), ...removed]
      .filter(({ mode }) => mode !== 'puzzle' || showsPuzzles)
      .sort(latestFirst);
    return { page, daily, stars: bestStarsIn(data), otherGames: listed(library, branches) };
  }
  if (page === 'daily')
    return { page, daily, daysWon: daysWon(data, factsIn(data)), timeLeft: timeToNextDaily(parts) };
  const all = currentStats(data, today);
  const modes = [
    ...new Set([dealtModeFor(parts, sitting.game.mode), ...DEALT_MODES.filter((mode) => all[mode].played)]),
  ].map((mode) => ({ mode, stats: all[mode], summary: summaryOf(data, mode, all[mode].won > 0) }));
  return { page, daily, modes, stars: bestStarsIn(data) };
}
