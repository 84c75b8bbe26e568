// A position packed into 128 bytes, so that a search copies and changes it without allocating.
//
// A card's code is 4 × rank + suit, which is its index in PACK plus 4, so the next card is always 4 more.
// Rows are 16 slots apart, with walls between them. A packed move is 4 × card + the target's row.
import { COLUMNS, PACK, rowOf, type Cell, type Cells, type Move } from '../engine/cards.js';

export const GAP = 0;
export const WALL = 1;
export const TWO = 8;
export const THREE = 12;
export const KING = 52;
export const END = 56;
export const ROW = 16;

/** Byte offsets. From 0: what lies in each slot. */
export const NODE = 128;
/** The last home card of each row, or 0. As one word, this names the runs that a redeal keeps. */
export const TIPS = 68;
/** The slots of the four gaps, then (from AT + TWO) the slot of each card. */
export const AT = 64;

/** Word offsets. */
export const WORDS = 32;
export const KEPT = 17;
export const SCORE = 30;
export const HASH = 31;

export const columnOf = (slot: number): number => (slot - 1) & 15;

const isCell = (slot: number): boolean => columnOf(slot) < COLUMNS;

/** Nodes side by side, seen as bytes and as words. */
export interface Nodes {
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
}

export const nodesIn = (words: Int32Array): Nodes => ({
  words,
  bytes: new Uint8Array(words.buffer, words.byteOffset, words.byteLength),
});

export const newNodes = (count: number): Nodes => nodesIn(new Int32Array(count * WORDS));

export function copyNode(from: Int32Array, source: number, to: Int32Array, target: number): void {
  for (let word = 0; word < WORDS; word++) to[target + word] = from[source + word];
}

/** Finds a row's last home card, given that the cards up to `slot` are home. */
function extendRun(bytes: Uint8Array, node: number, slot: number): void {
  while (bytes[node + slot + 1] === bytes[node + slot] + 4) slot++;
  bytes[node + TIPS + (slot >> 4)] = bytes[node + slot];
}

/** Completes the first node from the slots of its cards. */
export function rebuild(bytes: Uint8Array): void {
  for (let slot = 0; slot < AT; slot++) bytes[slot] = isCell(slot) ? GAP : WALL;
  bytes.fill(0, TIPS, TIPS + 4);
  for (let card = TWO; card < END; card++) bytes[bytes[AT + card]] = card;
  for (let slot = 1, gap = 0; gap < 4; slot++) if (bytes[slot] === GAP) bytes[AT + gap++] = slot;
  for (let slot = 1; slot < AT; slot += ROW) if (bytes[slot] >> 2 === 2) extendRun(bytes, 0, slot);
}

const CODES = new Map(PACK.map((card, index) => [card, index + 4]));

export function pack(cells: Cells): Nodes {
  const node = newNodes(1);
  cells.forEach((card, index) => {
    if (card) node.bytes[AT + CODES.get(card)!] = index + 3 * rowOf(index) + 1;
  });
  rebuild(node.bytes);
  return node;
}

/** A board that holds nothing but the kept runs: all that a redeal looks at. */
export function keptCells(kept: number): Cell[] {
  return PACK.map((_, index) => {
    const tip = (kept >> (8 * rowOf(index))) & 63;
    const card = TWO + (tip & 3) + 4 * (index % COLUMNS);
    return card <= tip ? PACK[card - 4] : null;
  });
}

export const runLength = (tip: number): number => (tip ? (tip >> 2) - 1 : 0);

export const homeIn = (kept: number): number =>
  runLength(kept & 63) + runLength((kept >> 8) & 63) + runLength((kept >> 16) & 63) + runLength(kept >> 24);

export const unpackMove = (move: number): Move =>
  PACK[(move >> 2) - 4] + (move >> 2 < THREE ? `:${(move & 3) + 1}` : '');

/** The slot that a packed move leads to. */
export const slotFor = (bytes: Uint8Array, node: number, move: number): number =>
  move >> 2 < THREE ? (move & 3) * ROW + 1 : bytes[node + AT + (move >> 2) - 4] + 1;

/** Writes the allowed moves, at most 16, into `moves` and returns their number. */
export function listMoves(bytes: Uint8Array, node: number, anchored: boolean, moves: Uint8Array): number {
  let count = 0;
  for (let gap = 0; gap < 4; gap++) {
    const slot = bytes[node + AT + gap];
    const left = bytes[node + slot - 1];
    if (left === WALL) {
      for (let two = TWO; two < THREE; two++) {
        if (!anchored || columnOf(bytes[node + AT + two])) moves[count++] = two * 4 + (slot >> 4);
      }
    } else if (left !== GAP && left < KING) moves[count++] = (left + 4) * 4;
  }
  return count;
}

/** Puts a card into the gap at `to`. The score and the hash are left to the caller. */
export function moveCard(bytes: Uint8Array, node: number, card: number, to: number): void {
  const from = bytes[node + AT + card];
  bytes[node + from] = GAP;
  bytes[node + to] = card;
  bytes[node + AT + card] = to;
  let gap = node + AT;
  while (bytes[gap] !== to) gap++;
  bytes[gap] = from;
  if (card < THREE && !columnOf(from)) bytes[node + TIPS + (from >> 4)] = 0;
  if (card < THREE ? !columnOf(to) : bytes[node + TIPS + (to >> 4)] === card - 4) {
    extendRun(bytes, node, to);
  }
}
