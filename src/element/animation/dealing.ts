// Deals the cards out one after another. A card is not drawn until its turn comes, so no frame has the work of all of them.
import type { Host } from '../page/connection.js';
import { windowOf } from '../page/window.js';

/** From the first card of a deal to the last. */
export const DEALING_MS = 420;
/** The table is seen for this long before the first card. */
const PAUSE_MS = 50;
/** A frame that comes late deals no more than this time's worth, or the next would be later still. */
const LONGEST_STEP_MS = 50;

/** `send` starts the flight of the card in that place of the order. Returns a way to lay down the rest at once. */
export function dealOut(
  host: Host,
  cards: readonly Element[],
  pace: number,
  send: (order: number) => void,
): () => void {
  const view = windowOf(host);
  let dealt = 0;
  let [elapsedMs, lastFrameAt] = [-PAUSE_MS, Infinity];
  let frame = view.requestAnimationFrame(dealDue);

  function dealDue(now: number): void {
    elapsedMs += Math.max(0, Math.min(now - lastFrameAt, LONGEST_STEP_MS));
    lastFrameAt = now;
    const due = Math.min(cards.length, (cards.length * elapsedMs) / (pace * DEALING_MS));
    for (; dealt < due; dealt++) {
      cards[dealt].removeAttribute('data-undealt');
      send(dealt);
    }
    if (dealt < cards.length) frame = view.requestAnimationFrame(dealDue);
  }

  for (const card of cards) card.setAttribute('data-undealt', '');
  return () => {
    view.cancelAnimationFrame(frame);
    for (const card of cards) card.removeAttribute('data-undealt');
  };
}
