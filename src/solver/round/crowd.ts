// Left alone, a beam fills with variations on one idea and dies with it. So each position pays a fee for
// every card that lies where it lies in many others of its level.
import { NODE_BYTES, PAST_KINGS, SLOT_OF, SLOTS, TWO } from './node.js';

const WHOLE_LEVEL = 128;
/**
 * What a card pays, in eighths of a score point, by the share of the level that has it in the same slot,
 * from 0 to WHOLE_LEVEL. It rises fast, then slowly.
 */
const FEES = Uint8Array.from({ length: WHOLE_LEVEL + 1 }, (_, share) => 19 * Math.log(1 + share / 4));
const FRACTION_BITS = 16;
/** In a larger level, this many nodes stand for all. */
const MOST_COUNTED = 256;
const CARDS_PER_WORD = 4;

/** For each card and slot, how many of the counted nodes have the one in the other, and then the fee for that. */
const fees = new Uint16Array(PAST_KINGS * SLOTS);
/** The entries of `fees` that are not 0. A level's nodes are much alike, so these are few. */
const inUse = new Uint16Array(fees.length);
let inUseCount = 0;

/** Sets the fees for a level of `size` nodes. */
export function countCrowd(bytes: Uint8Array, size: number): void {
  const counted = Math.min(size, MOST_COUNTED);
  for (let entry = 0; entry < inUseCount; entry++) fees[inUse[entry]] = 0;
  let count = 0;
  for (let index = 0; index < counted; index++) {
    const slots = Math.floor((index * size) / counted) * NODE_BYTES + SLOT_OF;
    for (let card = TWO; card < PAST_KINGS; card++) {
      const at = card * SLOTS + bytes[slots + card];
      if (fees[at]++ === 0) inUse[count++] = at;
    }
  }
  // A fixed-point number spares each fee a division.
  const sharePerNode = Math.floor((WHOLE_LEVEL << FRACTION_BITS) / counted);
  for (let entry = 0; entry < count; entry++)
    fees[inUse[entry]] = FEES[(fees[inUse[entry]] * sharePerNode) >> FRACTION_BITS];
  inUseCount = count;
}

const cardFee = (card: number, slot: number): number => fees[card * SLOTS + slot];

/** In eighths of a score point. `word` is the node's offset in words, and each of those holds four cards' slots. */
export function nodeFee(words: Int32Array, word: number): number {
  let fee = 0;
  for (let card = TWO; card < PAST_KINGS; card += CARDS_PER_WORD) {
    const slots = words[word + ((SLOT_OF + card) >> 2)];
    fee += cardFee(card, slots & 255) + cardFee(card + 1, (slots >> 8) & 255);
    fee += cardFee(card + 2, (slots >> 16) & 255) + cardFee(card + 3, slots >> 24);
  }
  return fee;
}

/** A child's fee in whole score points, from its parent's `nodeFee`. */
export const feeAfterMove = (parentFee: number, card: number, from: number, to: number): number =>
  (parentFee - cardFee(card, from) + cardFee(card, to)) >> 3;
