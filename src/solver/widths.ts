// How wide the next pass of beams is.

/** A beam of this width takes many seconds, so a lone round's beams grow more slowly from here. */
const LAST_QUICK_WIDTH = 65_536;
const QUICK_GROWTH = 4;
const SLOW_GROWTH = 2;
/** A narrower beam is over too soon for its time to say much. */
const FIRST_TIMED_WIDTH = 256;
/** A beam is worth a turn of its own if there is time for this many like it, so that a much wider one can follow. */
const LEAST_BEAMS_IN_TIME = 10;

export interface Pass {
  readonly width: number;
  /** How long its beams took. */
  readonly ms: number;
}

/** For a search that may redeal, and so spreads each pass over many openings. */
export const nextWidthOfMany = ({ width }: Pass): number => width * SLOW_GROWTH;

/**
 * A lone round has no other openings to spread its work over, so its narrow beams grow faster. One wide beam wins more
 * than several narrower ones, so when time runs short, the next is as wide as the time that is left allows.
 */
export function nextWidthOfOne({ width, ms }: Pass, msLeft: number): number {
  if (width >= LAST_QUICK_WIDTH) return width * SLOW_GROWTH;
  const usual = width * QUICK_GROWTH;
  const affordable = (width * msLeft) / ms;
  const hasTime = affordable >= usual * LEAST_BEAMS_IN_TIME;
  if (hasTime || msLeft <= ms || width < FIRST_TIMED_WIDTH || usual >= LAST_QUICK_WIDTH) return usual;
  const nearest = 2 ** Math.round(Math.log2(affordable));
  return Math.max(width * SLOW_GROWTH, Math.min(nearest, LAST_QUICK_WIDTH));
}
