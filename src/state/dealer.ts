// What New deal picks: only deals that are known to be winnable in the mode in play, and at once.
import type { Mode } from '../engine/modes.js';
import { LAST_DEAL } from '../engine/shuffle.js';
import { SURE_DEALS } from './sure-deals.js';
import { OPEN, PROVED_LOST } from './tables/census.js';

const below = (count: number): number => Math.floor(Math.random() * count);

export const randomDeal = (): number => 1 + below(LAST_DEAL);

/** The census covers these modes, because a line that wins in classic wins in relaxed too. */
export const needsVetting = (mode: Mode): boolean => mode !== 'classic' && mode !== 'relaxed';

/** `vetted` is a deal that was solved ahead of time, if there is one. Without it the built-in table serves. */
export function pickDeal(mode: Mode, taken: readonly number[], vetted?: number): number {
  for (let deal = vetted; ; deal = undefined) {
    deal ??= needsVetting(mode) ? SURE_DEALS[below(SURE_DEALS.length)] : randomDeal();
    if (![...taken, ...PROVED_LOST, ...OPEN].includes(deal)) return deal;
  }
}
