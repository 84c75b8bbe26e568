import { dealOfDay } from '../../engine/daily.js';
import { looksLikeDate, readDate } from '../../engine/dates.js';
import type { Setup } from '../../engine/game.js';
import type { Mode } from '../../engine/modes.js';
import { readDeal } from '../../engine/values.js';

/** A deal as it is asked for: by number, or as a day's daily, whose number depends on the mode. */
export type WantedDeal = number | { readonly day: number };

/** A game to open. With a `day`, it is that day's daily. */
export interface Wanted extends Setup {
  readonly day?: number;
}

/** A daily that is begun now is too far from its date to count for the streak. */
export const isArchive = (day: number, today: number): boolean => Math.abs(today - day) > 1;

/** The day that was asked for, or else today for today's number, however it was opened. */
export function dayOf(wanted: Wanted, today: number): number | undefined {
  const { deal, mode, cards, day = today } = wanted;
  return !cards && deal === dealOfDay(day, mode) ? day : undefined;
}

/** A deal number, a date, or `daily` for today's. */
export function readWantedDeal(value: unknown, today: number): WantedDeal {
  if (looksLikeDate(value)) return { day: readDate(value) };
  return typeof value === 'string' && /^\s*daily\s*$/i.test(value) ? { day: today } : readDeal(value);
}

export const inMode = (wanted: WantedDeal, mode: Mode): Wanted =>
  typeof wanted === 'number'
    ? { deal: wanted, mode }
    : { deal: dealOfDay(wanted.day, mode), mode, day: wanted.day };
