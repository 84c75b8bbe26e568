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
  for (const slot of bytes.subarray(GAP_SLOTS, GAP_SLOTS + GAPS)) {
    const wanted = bytes[slot - 1] + ONE_RANK;
    if (wanted < THREE || wanted >= PAST_KINGS) continue;
    const from = slotOf(wanted);
    terms.push(wantedOffsetTerm(wanted, slot), wantedFromTerm(from), wantedLeavesTerm(bytes[from - 1]));
  }
  return terms;
}
