// A node is a position packed into 128 bytes, so that a search copies and changes it without allocating.
//
//   bytes    0 … 63      64 … 67     68 … 71    72 … 119     120 … 123   124 … 127
//          ┌───────────┬───────────┬──────────┬────────────┬───────────┬───────────┐
//          │ what lies │ the slot  │ the top  │ the slot   │ running   │ hash      │
//          │ in each   │ of each   │ of each  │ of each    │ score     │           │
//          │ slot      │ gap       │ run      │ card       │           │           │
//          └───────────┴───────────┴──────────┴────────────┴───────────┴───────────┘
//   words    0 … 15      16          17         18 … 29      30          31
//
// The slots are the board with walls (#) around each row, so that every cell has two neighbours:
//
//    0   # . . . . . . . . . . . . . # #   15
//   16   # . . . . . . . . . . . . . # #   31
//   32   # . . . . . . . . . . . . . # #   47
//   48   # . . . . . . . . . . . . . # #   63
//
// A smaller board has more wall on the right, and the cards struck from its deck have slot 0. Aces that
// start the rows take the place of the walls on the left, so a run's Two always lies in column 0. The
// last slot of a row is no cell's neighbour, and two of them hold the rules that the innermost loops need.
//
// A card is 4 × rank + suit: 8 for the Two of Clubs, 55 for the King of Spades. A packed move is 4 × card,
// plus the row for a Two that starts one. A move in front of a card is 4 × that card + 1, since a Two has
// no bits to spare for it. Nodes lie side by side in one array, and a parameter called `node` is the
// offset of one's first byte.
import type { Position } from '../../engine/board.js';
import { PACK, type Cell, type Move } from '../../engine/cards.js';
import { rulesOf } from '../../engine/modes.js';

export const GAP = 0;
export const WALL = 1;
/** Add this to a card for the next of its suit. */
export const ONE_RANK = 4;
/** The lowest card of each of these ranks. */
export const TWO = 8;
export const THREE = 12;
export const KING = 52;
export const PAST_KINGS = 56;

export const ROWS = 4;
export const GAPS = 4;
export const ROW_SLOTS = 16;
export const SLOTS = 64;
/** On the largest board. */
export const FULL_RUN = 12;
/** Four gaps in the left column, each of which takes any Two. */
export const MOST_MOVES = 16;

export const NODE_BYTES = 128;
/** Holds the lowest card of the top rank: KING, unless the board is smaller. */
export const TOP_CARD = 47;
/** Holds 1 with two-way moves, and else 0. */
export const TWO_WAY = 63;
export const GAP_SLOTS = 64;
/** A run's top is its last home card, or 0 if the row has none. */
export const RUN_TOPS = 68;
/** A card's slot is at `SLOT_OF + card`. */
export const SLOT_OF = 64;

export const NODE_WORDS = 32;
export const GAPS_WORD = 16;
export const KEPT_WORD = 17;
export const SCORE_WORD = 30;
export const HASH_WORD = 31;

/** The four run tops read as one word. It names the runs that a redeal would keep. */
export type Kept = number;

/** Nodes side by side, seen as bytes and as words. */
export interface Nodes {
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
}

export const columnOf = (slot: number): number => (slot - 1) & 15;

export const rowOfSlot = (slot: number): number => slot >> 4;

export const rankOf = (card: number): number => card >> 2;

export const suitOf = (card: number): number => card & 3;

/** Whether a move puts its card in front of the successor. */
export const goesBefore = (move: number): boolean => (move & 1) === 1 && move >= THREE * 4;

export const movedCard = (move: number): number => (move >> 2) - (goesBefore(move) ? ONE_RANK : 0);

export const runLength = (top: number): number => (top ? (top >> 2) - 1 : 0);

export const runTop = (kept: Kept, row: number): number => (kept >> (8 * row)) & 255;

export const cardsHome = (kept: Kept): number =>
  runLength(runTop(kept, 0)) +
  runLength(runTop(kept, 1)) +
  runLength(runTop(kept, 2)) +
  runLength(runTop(kept, 3));

export const nodesIn = (words: Int32Array): Nodes => ({
  words,
  bytes: new Uint8Array(words.buffer, words.byteOffset, words.byteLength),
});

export const newNodes = (count: number): Nodes => nodesIn(new Int32Array(count * NODE_WORDS));

/** `source` and `target` are offsets in words. */
export function copyNode(from: Int32Array, source: number, to: Int32Array, target: number): void {
  // Copying four words in each turn is much quicker than one, and than `set`.
  for (const end = source + NODE_WORDS; source < end; source += 4, target += 4) {
    to[target] = from[source];
    to[target + 1] = from[source + 1];
    to[target + 2] = from[source + 2];
    to[target + 3] = from[source + 3];
  }
}

/** Finds and stores a run's top, given that the cards of its row up to `slot` are home. */
function extendRun(bytes: Uint8Array, node: number, slot: number): void {
  while (bytes[node + slot + 1] === bytes[node + slot] + ONE_RANK) slot++;
  bytes[node + RUN_TOPS + rowOfSlot(slot)] = bytes[node + slot];
}

/** Fills in the first node's cells, gaps and run tops, which follow from the rest of it. */
export function rebuild(bytes: Uint8Array): void {
  const top = bytes[TOP_CARD];
  for (let slot = 0; slot < SLOTS; slot++) if (columnOf(slot) < rankOf(top)) bytes[slot] = GAP;
  for (let card = TWO; card < top + ONE_RANK; card++) bytes[bytes[SLOT_OF + card]] = card;
  for (let slot = 1, gap = 0; gap < GAPS; slot++) {
    if (bytes[slot] === GAP) bytes[GAP_SLOTS + gap++] = slot;
  }
  bytes.fill(0, RUN_TOPS, RUN_TOPS + ROWS);
  for (let slot = 1; slot < SLOTS; slot += ROW_SLOTS) {
    const left = bytes[slot - 1];
    if (left === WALL ? rankOf(bytes[slot]) === 2 : bytes[slot] === left + ONE_RANK)
      extendRun(bytes, 0, slot);
  }
}

/** PACK has the same order as the packed cards, but counts from 0 where their Aces would be rank 1. */
const PACKED_CARDS = new Map(PACK.map((card, index) => [card, index + ONE_RANK]));

const unpackCard = (card: number): Cell => PACK[card - ONE_RANK];

export function pack({ cells, mode }: Position): Nodes {
  const node = newNodes(1);
  const { columns, startColumn, total, twoWay } = rulesOf({ cells, mode });
  node.bytes.fill(WALL, 0, SLOTS);
  node.bytes[TOP_CARD] = TWO + total - ONE_RANK;
  node.bytes[TWO_WAY] = Number(twoWay);
  cells.forEach((cell, index) => {
    if (!cell) return;
    const card = PACKED_CARDS.get(cell)!;
    const slot = Math.floor(index / columns) * ROW_SLOTS + 1 + (index % columns) - startColumn;
    if (card < TWO) node.bytes[slot] = card;
    else node.bytes[SLOT_OF + card] = slot;
  });
  rebuild(node.bytes);
  return node;
}

/** The position's board with nothing on it but its Aces and the kept runs: all that a redeal looks at. */
export function keptCells({ cells, mode }: Position, kept: Kept): Cell[] {
  const { columns, startColumn } = rulesOf({ cells, mode });
  return cells.map((cell, index) => {
    const column = (index % columns) - startColumn;
    if (column < 0) return cell;
    const top = runTop(kept, Math.floor(index / columns));
    const card = TWO + suitOf(top) + ONE_RANK * column;
    return card <= top ? unpackCard(card) : null;
  });
}

/** The row that a Two's move starts. */
const targetRow = (move: number): number => move & 3;

export function unpackMove(move: number): Move {
  const name = unpackCard(movedCard(move))!;
  if (goesBefore(move)) return `${name}<`;
  return move < THREE * 4 ? `${name}:${targetRow(move) + 1}` : name;
}

/** The slot that a move leads to: the start of a row, the one before the successor, or the one after the predecessor. */
export function targetSlot(bytes: Uint8Array, node: number, move: number): number {
  const card = move >> 2;
  if (card < THREE) return targetRow(move) * ROW_SLOTS + 1;
  return move & 1 ? bytes[node + SLOT_OF + card] - 1 : bytes[node + SLOT_OF + card - ONE_RANK] + 1;
}

/** With two-way moves, whether the gap at `slot`, outside the left column, takes its right neighbour's predecessor. */
export function takesBefore(bytes: Uint8Array, node: number, slot: number): boolean {
  const right = bytes[node + slot + 1];
  if (right < THREE) return false;
  const from = bytes[node + SLOT_OF + right - ONE_RANK];
  return columnOf(from) >= runLength(bytes[node + RUN_TOPS + rowOfSlot(from)]);
}

/**
 * Writes the allowed moves into `moves`, which has room for MOST_MOVES, and returns their number. A card that
 * fits both neighbours of a gap is listed once, as following the left one, which is how the engine records it.
 */
export function listMoves(bytes: Uint8Array, node: number, anchored: boolean, moves: Uint8Array): number {
  const top = bytes[node + TOP_CARD];
  const twoWay = bytes[node + TWO_WAY];
  let count = 0;
  for (let gap = 0; gap < GAPS; gap++) {
    const slot = bytes[node + GAP_SLOTS + gap];
    const left = bytes[node + slot - 1];
    if (left === WALL) {
      for (let two = TWO; two < THREE; two++) {
        if (!anchored || columnOf(bytes[node + SLOT_OF + two]) > 0)
          moves[count++] = two * 4 + rowOfSlot(slot);
      }
      continue;
    }
    const follower = left !== GAP && left < top ? left + ONE_RANK : GAP;
    if (follower) moves[count++] = follower * 4 + (left < TWO ? rowOfSlot(slot) : 0);
    if (twoWay && takesBefore(bytes, node, slot)) {
      const right = bytes[node + slot + 1];
      if (right !== follower + ONE_RANK) moves[count++] = right * 4 + 1;
    }
  }
  return count;
}

/**
 * Puts a card into the gap at `to`. The score and the hash are left to the caller.
 *
 * Two cases cover every change to the runs. A run grows only when the card lands at its end. It shrinks
 * only when its Two leaves, since any other home card already follows its predecessor, and may go nowhere else.
 */
export function moveCard(bytes: Uint8Array, node: number, card: number, to: number): void {
  const from = bytes[node + SLOT_OF + card];
  bytes[node + from] = GAP;
  bytes[node + to] = card;
  bytes[node + SLOT_OF + card] = to;
  let gap = node + GAP_SLOTS;
  while (bytes[gap] !== to) gap++;
  bytes[gap] = from;

  if (card < THREE) {
    if (columnOf(from) === 0) bytes[node + RUN_TOPS + rowOfSlot(from)] = 0;
    if (columnOf(to) === 0) extendRun(bytes, node, to);
  } else if (
    bytes[node + RUN_TOPS + rowOfSlot(to)] === card - ONE_RANK &&
    bytes[node + to - 1] === card - ONE_RANK
  ) {
    extendRun(bytes, node, to);
  }
}

export const playMove = (bytes: Uint8Array, node: number, move: number): void =>
  moveCard(bytes, node, movedCard(move), targetSlot(bytes, node, move));
