import { LAST_DEAL } from '../engine/shuffle.js';
import marks from './tables/sure.js';

/** The table only marks which of these it holds. The stride spreads them over all deal numbers. */
export const candidate = (index: number): number => (((index + 1) * 618_031) % LAST_DEAL) + 1;

/** Deals that have been won in every mode. */
export const SURE_DEALS: readonly number[] = [...marks].flatMap((letter, at) =>
  [0, 1, 2, 3, 4, 5].flatMap((bit) =>
    ((letter.charCodeAt(0) - 40) >> bit) & 1 ? candidate(at * 6 + bit) : [],
  ),
);
