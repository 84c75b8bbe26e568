import { LAST_DEAL } from '../engine/shuffle.js';

/** Picks what New deal deals: any number that `avoid` lets through. */
export function pickDeal(avoid: (deal: number) => boolean): number {
  for (;;) {
    const deal = 1 + Math.floor(Math.random() * LAST_DEAL);
    if (!avoid(deal)) return deal;
  }
}
