// A streak follows from the order of the games, which a later game or a merge can change. A best must never fall,
// so each one is written down once it has been reached.
import { MODES, type Mode } from '../../engine/modes.js';
import { NO_DATA, type PlayerData } from '../../storage/data.js';
import type { Library } from '../../storage/library.js';
import { tallyOfMode } from './stats.js';

/** One win is a streak that nothing can break up, so it need not be written down. */
const SAFE_STREAK = 1;

function bestsAbove(least: number, data: PlayerData, modes: readonly Mode[]): PlayerData['bestStreaks'] {
  const bests = modes.map((mode) => [mode, tallyOfMode(data, mode).bestStreak] as const);
  return Object.fromEntries(bests.filter(([, best]) => best > least));
}

/** The same data, with its best streaks written down. */
export const withBestStreaks = (data: PlayerData): PlayerData => ({
  ...data,
  bestStreaks: { ...data.bestStreaks, ...bestsAbove(SAFE_STREAK, data, MODES) },
});

export function keepBestStreaks(library: Library, modes: readonly Mode[] = MODES): void {
  // With a history, even a best of 0 is written down, which spares each later game's first move from reading it.
  const bestStreaks = bestsAbove(library.hasHistory ? -1 : SAFE_STREAK, library.whole, modes);
  library.putBesideGames({ ...NO_DATA, bestStreaks });
}

/** Merges other data into the library, and keeps the best streaks of both. */
export function mergeKeepingBests(library: Library, data: PlayerData): void {
  keepBestStreaks(library);
  library.merge(withBestStreaks(data));
  keepBestStreaks(library);
}
