// Each day's deal. Frozen, like the deal numbers.
import type { DealtMode, Mode } from './modes.js';
import { puzzleOfDay } from './puzzles/catalogue.js';
import { DAILY_DEALS } from './tables/daily-deals.js';
import { DAILY_EXCEPTIONS } from './tables/daily-exceptions.js';

export { DAILY_DEALS };

/** The deal in a place of the daily table, or the one that stands in for it in a mode where it cannot be won. */
export const dealForMode = (deal: number, mode: DealtMode): number => DAILY_EXCEPTIONS[mode][deal] ?? deal;

/** `day` counts from 1970. The table starts again when it runs out. */
export const dealOfDay = (day: number, mode: Mode): number =>
  mode === 'puzzle' ? puzzleOfDay(day) : dealForMode(DAILY_DEALS.at(day % DAILY_DEALS.length)!, mode);
