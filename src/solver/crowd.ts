// Left alone, a beam fills with variations on one idea and dies with it. So each position pays for
// every card that lies where it lies in many others of its level.
import { AT, END, NODE, TWO } from './node.js';

const STEPS = 128;
/** What a card pays in a slot that it shares with none, a few or all: it rises fast, then slowly. */
const FEES = Uint8Array.from({ length: STEPS + 1 }, (_, step) => 19 * Math.log(1 + step / 4));
/** Fees are in eighths of a score point. */
export const FEE_SHIFT = 3;

const counts = new Uint16Array(END * AT);
let scale = 0;

export function countCrowd(bytes: Uint8Array, size: number): void {
  counts.fill(0);
  scale = ((STEPS << 16) / size) | 0;
  for (let node = 0; node < size * NODE; node += NODE) {
    for (let card = TWO; card < END; card++) counts[card * AT + bytes[node + AT + card]]++;
  }
}

export const cardFee = (card: number, slot: number): number => FEES[(counts[card * AT + slot] * scale) >> 16];

export function nodeFee(bytes: Uint8Array, node: number): number {
  let fee = 0;
  for (let card = TWO; card < END; card++) fee += cardFee(card, bytes[node + AT + card]);
  return fee;
}
