// What the wide beam's evaluation looks at, besides the terms that all beams share. It does without their chains, which
// took a tenth of its time and told it next to nothing.
import {
  columnOf,
  FULL_RUN,
  GAP,
  GAP_SLOTS,
  GAPS,
  KING,
  ONE_RANK,
  PAST_KINGS,
  rankOf,
  SCORE_WORD,
  SLOT_OF,
  suitOf,
  THREE,
  TWO,
  WALL,
} from '../round/node.js';
import { FIRST_TERM, LONGEST_CHAIN, TERM_COUNT, termsOf } from '../round/terms.js';

const GROUP_SIZES = {
  /** A card in the row that its own Two starts, by where it lies: from 6 columns left of its home column to 6 right. */
  ownRow: 13,
  /** A card above a Three, by its column less that of the card two ranks lower, from -12. */
  secondDistance: 25,
  /** A King, by whether it lies in the last column (1) and whether its Queen does (2). */
  kingAndQueen: 4,
  /** A gap that takes one card, by its column less that card's home column, from -11. */
  wantedOffset: 24,
  /** The same gap, by the column that the card would come from. */
  wantedFrom: 13,
  /** The same gap, by what lies on the left of that card: a gap, the wall, a King or another card. */
  wantedLeaves: 4,
  /** A sleeping card, by the column of the gap that it has passed over less its home column, from -11. */
  sleepOffset: 24,
  /** The same card, by its own column less its home column, from -11. */
  sleepFrom: 24,
  /** The same card, by how near its predecessor is to moving, and by what lies in the way of its successor. */
  sleepWakers: 16,
};

type Group = keyof typeof GROUP_SIZES;

const sizes = Object.values(GROUP_SIZES);
const firstOf = (index: number): number =>
  sizes.slice(0, index).reduce((sum, size) => sum + size, TERM_COUNT);

/** These terms are numbered after the shared ones. */
const FIRST = Object.fromEntries(
  Object.keys(GROUP_SIZES).map((group, index) => [group, firstOf(index)]),
) as Record<Group, number>;

export const WIDE_TERM_COUNT = firstOf(sizes.length);

const offsetOf = (card: number, slot: number): number => columnOf(slot) - rankOf(card) + 2;
const isInLastColumn = (slot: number): number => Number(columnOf(slot) === FULL_RUN);

export const ownRowTerm = (card: number, slot: number): number =>
  FIRST.ownRow + 6 + Math.max(-6, Math.min(6, offsetOf(card, slot)));

export const secondDistanceTerm = (lowerSlot: number, slot: number): number =>
  FIRST.secondDistance + 12 + columnOf(slot) - columnOf(lowerSlot);

export const kingAndQueenTerm = (queenSlot: number, slot: number): number =>
  FIRST.kingAndQueen + isInLastColumn(slot) + 2 * isInLastColumn(queenSlot);

export const wantedOffsetTerm = (card: number, slot: number): number =>
  FIRST.wantedOffset + 11 + offsetOf(card, slot);

export const wantedFromTerm = (slot: number): number => FIRST.wantedFrom + columnOf(slot);

export const wantedLeavesTerm = (left: number): number =>
  FIRST.wantedLeaves + (left === GAP || left === WALL ? left : 2 + Number(left < KING));

export const sleepOffsetTerm = (card: number, slot: number): number =>
  FIRST.sleepOffset + 11 + offsetOf(card, slot);

export const sleepFromTerm = (card: number, slot: number): number =>
  FIRST.sleepFrom + 11 + offsetOf(card, slot);

export const FIRST_WAKERS_TERM = FIRST.sleepWakers;

/** 0 for a Two. Otherwise 1 if the card can move, 2 if it follows its predecessor already, and else 3. */
function readinessOf(bytes: Uint8Array, node: number, card: number): number {
  if (card < THREE) return 0;
  const inTheWay = bytes[node + bytes[node + SLOT_OF + card - ONE_RANK] + 1];
  return inTheWay === GAP ? 1 : 2 + Number(inTheWay !== card);
}

/** The place of a sleeping card among the terms of `sleepWakers`. */
export function wakersOf(bytes: Uint8Array, node: number, card: number): number {
  const right = bytes[node + bytes[node + SLOT_OF + card] + 1];
  const isUnwakeable = card >= KING || right === WALL || right === card + ONE_RANK;
  const successor = isUnwakeable ? 0 : 1 + Number(right !== GAP) + Number(right >= KING);
  return 4 * readinessOf(bytes, node, card - ONE_RANK) + successor;
}

/** The low bits of a wide beam's score word say which of the node's gaps want a card that sleeps. */
export const SLEEP_BITS = 4;
export const ALL_GAPS = (1 << SLEEP_BITS) - 1;

/** The first slot of the row that holds `slot`. */
export const rowStart = (slot: number): number => (slot & 48) + 1;

const isChainTerm = (term: number): boolean =>
  term >= FIRST_TERM.chain && term <= FIRST_TERM.chain + LONGEST_CHAIN;

/** Every term of a node of the classic board, once for each time that it holds. The fit learns from these. */
export function wideTermsOf(bytes: Uint8Array): number[] {
  const terms = termsOf(bytes, 0).filter((term) => !isChainTerm(term));
  const slotOf = (card: number): number => bytes[SLOT_OF + card];
  for (let card = THREE; card < PAST_KINGS; card++) {
    const slot = slotOf(card);
    if (bytes[rowStart(slot)] === TWO + suitOf(card)) terms.push(ownRowTerm(card, slot));
    if (card >= THREE + ONE_RANK) terms.push(secondDistanceTerm(slotOf(card - 2 * ONE_RANK), slot));
    if (card >= KING) terms.push(kingAndQueenTerm(slotOf(card - ONE_RANK), slot));
  }
  for (const [gap, slot] of bytes.subarray(GAP_SLOTS, GAP_SLOTS + GAPS).entries()) {
    const wanted = bytes[slot - 1] + ONE_RANK;
    if (wanted < THREE || wanted >= PAST_KINGS) continue;
    const from = slotOf(wanted);
    terms.push(wantedOffsetTerm(wanted, slot), wantedFromTerm(from), wantedLeavesTerm(bytes[from - 1]));
    if ((bytes[4 * SCORE_WORD] >> gap) & 1)
      terms.push(
        sleepOffsetTerm(wanted, slot),
        sleepFromTerm(wanted, from),
        FIRST_WAKERS_TERM + wakersOf(bytes, 0, wanted),
      );
  }
  return terms;
}
