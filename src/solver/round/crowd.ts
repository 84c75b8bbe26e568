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

/** For each card and slot, how many of the level's nodes have the one in the other. */
const counts = new Uint16Array(PAST_KINGS * SLOTS);
/** A fixed-point number, which spares each fee a division. */
let sharePerNode = 0;

/** Sets the fees for a level of `size` nodes. */
export function countCrowd(bytes: Uint8Array, size: number): void {
  counts.fill(0);
  sharePerNode = Math.floor((WHOLE_LEVEL << FRACTION_BITS) / size);
  for (let node = 0; node < size * NODE_BYTES; node += NODE_BYTES) {
    for (let card = TWO; card < PAST_KINGS; card++) counts[card * SLOTS + bytes[node + SLOT_OF + card]]++;
  }
}

const cardFee = (card: number, slot: number): number =>
  FEES[(counts[card * SLOTS + slot] * sharePerNode) >> FRACTION_BITS];

/** In eighths of a score point. */
export function nodeFee(bytes: Uint8Array, node: number): number {
  let fee = 0;
  for (let card = TWO; card < PAST_KINGS; card++) fee += cardFee(card, bytes[node + SLOT_OF + card]);
  return fee;
}

/** A child's fee in whole score points, from its parent's `nodeFee`. */
export const feeAfterMove = (parentFee: number, card: number, from: number, to: number): number =>
  (parentFee - cardFee(card, from) + cardFee(card, to)) >> 3;
