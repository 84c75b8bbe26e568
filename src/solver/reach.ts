import { AT, END, THREE, TWO } from './node.js';

/** For each card, the slots it might ever lie in: rows 1 and 2 in one word, rows 3 and 4 in the next. */
const reach = new Int32Array(2 * END);

const HALF = 28;
const LEFT_COLUMN = (1 << 1) | (1 << 15);

/**
 * Whether some card can provably never reach its column without a redeal.
 *
 * It plays a looser game in which a card that moves also stays wherever it has been, and a slot that
 * was once a gap stays open. Every real line is a line of that game, so what fails there fails here.
 */
export function isHopeless(bytes: Uint8Array, node: number): boolean {
  let openTop = 0;
  let openBottom = 0;
  for (let gap = 0; gap < 4; gap++) {
    const slot = bytes[node + AT + gap];
    if (slot < HALF) openTop |= 1 << slot;
    else openBottom |= 1 << (slot - HALF);
  }
  for (let card = TWO; card < END; card++) {
    const slot = bytes[node + AT + card];
    reach[2 * card] = slot < HALF ? 1 << slot : 0;
    reach[2 * card + 1] = slot < HALF ? 0 : 1 << (slot - HALF);
  }
  for (;;) {
    const top = openTop;
    const bottom = openBottom;
    let missing = 0;
    for (let card = TWO; card < END; card++) {
      const toTop = (card < THREE ? LEFT_COLUMN : reach[2 * card - 8] << 1) & openTop;
      const toBottom = (card < THREE ? LEFT_COLUMN : reach[2 * card - 7] << 1) & openBottom;
      const inTop = (reach[2 * card] |= toTop);
      const inBottom = (reach[2 * card + 1] |= toBottom);
      const moves = (toTop | toBottom) > 0 ? -1 : 0;
      openTop |= inTop & moves;
      openBottom |= inBottom & moves;
      missing |= ((inTop | inBottom) & (LEFT_COLUMN << ((card >> 2) - 2))) === 0 ? 1 : 0;
    }
    if (!missing) return false;
    if (top === openTop && bottom === openBottom) return true;
  }
}
