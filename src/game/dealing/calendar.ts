// Which day it is for the daily: the player's own, or that of the host's time zone. Days are counted from 1970.
import { DAY_MS } from '../../engine/dates.js';
import { GapsError, quote } from '../../engine/errors.js';

const MINUTE_MS = 60_000;
/** A day on which the clocks go back is longer than 24 hours. */
const MOST_MINUTES = 26 * 60;

/** It writes a date in an order that is known, as 12/24/2026. */
const formatIn = (timeZone: string): Intl.DateTimeFormat => new Intl.DateTimeFormat('en-US', { timeZone });

export function readTimeZone(value: unknown): string {
  try {
    if (typeof value === 'string' && value.length < 100 && formatIn(value.trim())) return value.trim();
  } catch {
    // The zone is unknown, which is reported below.
  }
  throw new GapsError(
    'bad-value',
    `time-zone must be an IANA name such as "UTC" or "Europe/Paris", not ${quote(value)}.`,
  );
}

export class Calendar {
  readonly #format?: Intl.DateTimeFormat;

  constructor(timeZone?: string) {
    if (timeZone) this.#format = formatIn(timeZone);
  }

  get today(): number {
    return this.#dayAt(Date.now());
  }

  /** It is found by bisection, which needs no knowledge of when the clocks change. */
  get minutesLeftToday(): number {
    const [now, today] = [Date.now(), this.today];
    let [early, late] = [0, MOST_MINUTES];
    while (late - early > 1) {
      const middle = (early + late) >> 1;
      if (this.#dayAt(now + middle * MINUTE_MS) > today) late = middle;
      else early = middle;
    }
    return late;
  }

  #dayAt(time: number): number {
    const date = new Date(time);
    const [month, day, year] = this.#format?.format(date).match(/\d+/g)!.map(Number) ?? [
      date.getMonth() + 1,
      date.getDate(),
      date.getFullYear(),
    ];
    return Date.UTC(year, month - 1, day) / DAY_MS;
  }
}
