// What the evaluation looks at. A term is one fact that may hold of a position, such as "a Five lies in
// column 7", and has one fitted weight. Terms are numbered through all groups, and each function named
// `…Term` gives such a number. A card's predecessor is the one below it in its suit; it "follows" that
// card when it lies just to the right of it.
import {
  columnOf,
  FULL_RUN,
  GAP,
  KING,
  ONE_RANK,
  rankOf,
  ROWS,
  RUN_TOPS,
  runLength,
  SLOT_OF,
  SLOTS,
  suitOf,
  THREE,
  TOP_CARD,
  TWO,
  WALL,
} from './node.js';

export interface Weights {
  /** A row for a gap and for each rank from Two, with a weight for each column that it may lie in. */
  readonly column: readonly (readonly number[])[];
  /** A card that follows its predecessor, by where it lies: from 10 columns left of its home column. */
  readonly followerOffset: readonly number[];
  /** The same, by rank from Three. */
  readonly followerRank: readonly number[];
  /** Any other card above a Two, by its column less its predecessor's, from -12. */
  readonly distance: readonly number[];
  /** A gap, by what lies on its left: a gap, the wall, then each rank from Two. */
  readonly gapAfter: readonly number[];
  /** A card on the right of a gap, by rank from Two. */
  readonly afterGap: readonly number[];
  /** A card on the right of a King, by rank from Two. */
  readonly afterKing: readonly number[];
  /** Other neighbours of one suit, by the right one's rank less the left one's, from -11. */
  readonly sameSuit: readonly number[];
  /** A row's run, by length from 0. */
  readonly run: readonly number[];
  /** A gap, by how many moves in a row it offers, from 0 to LONGEST_CHAIN. */
  readonly chain: readonly number[];
  /** The position, by how many of its gaps take a card, from 0. */
  readonly liveGaps: readonly number[];
}

type Group = keyof Weights;

export const LONGEST_CHAIN = 4;

/** Of the board that the weights are fitted on. */
const WEIGHED_COLUMNS = FULL_RUN + 1;

/** In the order in which terms are numbered. */
const GROUP_SIZES: Record<Group, number> = {
  column: 13 * WEIGHED_COLUMNS,
  followerOffset: 23,
  followerRank: 11,
  distance: 25,
  gapAfter: 14,
  afterGap: 12,
  afterKing: 12,
  sameSuit: 23,
  run: 13,
  chain: LONGEST_CHAIN + 1,
  liveGaps: 5,
};

const GROUPS = Object.keys(GROUP_SIZES) as Group[];

const termsIn = (groups: Group[]): number => groups.reduce((sum, group) => sum + GROUP_SIZES[group], 0);

/** The number of each group's first term. */
export const FIRST_TERM = Object.fromEntries(
  GROUPS.map((group, index) => [group, termsIn(GROUPS.slice(0, index))]),
) as Record<Group, number>;

export const TERM_COUNT = termsIn(GROUPS);

/** Stands where no term holds. It has no weight. */
const NO_TERM = TERM_COUNT;

/** One weight for each term, by its number. */
export const listWeights = (weights: Weights): number[] => GROUPS.flatMap((group) => weights[group].flat());

/** The reverse of `listWeights`. */
export function groupWeights(list: readonly number[]): Weights {
  const slice = (first: number, count: number): number[] => list.slice(first, first + count);
  const groups = Object.fromEntries(
    GROUPS.map((group) => [group, slice(FIRST_TERM[group], GROUP_SIZES[group])]),
  ) as Record<Group, number[]>;
  const column = Array.from({ length: GROUP_SIZES.column / WEIGHED_COLUMNS }, (_, row) =>
    slice(FIRST_TERM.column + row * WEIGHED_COLUMNS, WEIGHED_COLUMNS),
  );
  return { ...groups, column };
}

export const columnTerm = (card: number, slot: number): number =>
  FIRST_TERM.column + (card === GAP ? 0 : rankOf(card) - 1) * WEIGHED_COLUMNS + columnOf(slot);

const homeColumn = (card: number): number => rankOf(card) - 2;

export const followerTerm = (card: number, slot: number): number =>
  FIRST_TERM.followerOffset + 10 + columnOf(slot) - homeColumn(card);

export const distanceTerm = (predecessorSlot: number, slot: number): number =>
  FIRST_TERM.distance + 12 + columnOf(slot) - columnOf(predecessorSlot);

/** For what lies in two slots side by side. */
export function neighbourTerm(left: number, right: number): number {
  if (right === GAP) return FIRST_TERM.gapAfter + (left < TWO ? left : rankOf(left));
  if (right === WALL || left === WALL) return NO_TERM;
  if (left === GAP) return FIRST_TERM.afterGap + rankOf(right) - 2;
  if (left >= KING) return FIRST_TERM.afterKing + rankOf(right) - 2;
  if (right === left + ONE_RANK) return FIRST_TERM.followerRank + rankOf(right) - 3;
  return suitOf(left) === suitOf(right) ? FIRST_TERM.sameSuit + 11 + rankOf(right) - rankOf(left) : NO_TERM;
}

/**
 * How many moves in a row the gap at `slot` offers: a card fills it, another fills the gap that this leaves,
 * and so on, as if the other cards stayed put. A gap at the start of a row counts as the longest chain.
 */
export function chainLength(bytes: Uint8Array, node: number, slot: number): number {
  const top = bytes[node + TOP_CARD];
  for (let length = 0; length < LONGEST_CHAIN; length++) {
    const left = bytes[node + slot - 1];
    if (left === WALL) break;
    if (left === GAP || left >= top) return length;
    slot = bytes[node + SLOT_OF + left + ONE_RANK];
  }
  return LONGEST_CHAIN;
}

/** Every term of a node of the classic board, once for each time that it holds. The fit learns from these. */
export function termsOf(bytes: Uint8Array, node: number): number[] {
  const terms: number[] = [];
  let liveGaps = 0;
  for (let slot = 1; slot < SLOTS; slot++) {
    const card = bytes[node + slot];
    if (columnOf(slot) >= WEIGHED_COLUMNS) continue;
    terms.push(columnTerm(card, slot), neighbourTerm(bytes[node + slot - 1], card));
    if (card >= THREE) {
      const predecessorSlot = bytes[node + SLOT_OF + card - ONE_RANK];
      terms.push(
        slot === predecessorSlot + 1 ? followerTerm(card, slot) : distanceTerm(predecessorSlot, slot),
      );
    } else if (card === GAP) {
      const chain = chainLength(bytes, node, slot);
      terms.push(FIRST_TERM.chain + chain);
      if (chain) liveGaps++;
    }
  }
  for (let row = 0; row < ROWS; row++) terms.push(FIRST_TERM.run + runLength(bytes[node + RUN_TOPS + row]));
  terms.push(FIRST_TERM.liveGaps + liveGaps);
  return terms.filter((term) => term !== NO_TERM);
}
