export type Suit = 'C' | 'D' | 'H' | 'S';
export type Rank = 'A' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9' | 'T' | 'J' | 'Q' | 'K';
export type Card = `${Rank}${Suit}`;

/** A card, or `null` for a gap. */
export type Cell = Card | null;

/** A board's cells in reading order. */
export type Cells = readonly Cell[];

/**
 * `"8H"` moves that card behind its predecessor, and `"8H<"` in front of its successor. A Two that starts a row
 * names it (`"2S:3"`), and `"redeal"` redeals.
 */
export type Move = string;

export const REDEAL = 'redeal';
/** One more redeal in a lost game, which only a host can grant. */
export const EXTRA_REDEAL = 'extra-redeal';
export const ROWS = 4;

const RANKS = 'A23456789TJQK';

/** The pack in the order that the shuffle starts from. */
export const PACK: readonly Card[] = [...RANKS].flatMap((rank) =>
  [...'CDHS'].map((suit) => (rank + suit) as Card),
);

export const TWOS = PACK.slice(4, 8);

const NEXT = new Map<Cell, Card>(PACK.slice(4).map((card, index) => [PACK[index], card]));
const PREVIOUS = new Map<Cell, Card>(PACK.slice(4).map((card, index) => [card, PACK[index]]));

/** The next rank in the suit: nothing after a King or a gap. */
export const after = (cell: Cell): Cell => NEXT.get(cell) ?? null;

/** The rank below in the suit: nothing before an Ace or a gap. */
export const before = (cell: Cell): Cell => PREVIOUS.get(cell) ?? null;

/** From 1 for an Ace to 13 for a King. */
export const rankNumber = (card: Card | Rank): number => RANKS.indexOf(card[0]) + 1;

export const rankAt = (number: number): Rank => RANKS[number - 1] as Rank;

export const isAce = (cell: Cell): boolean => cell?.[0] === 'A';
export const isTwo = (cell: Cell): boolean => cell?.[0] === '2';

export const cardOf = (move: Move): Card => move.slice(0, 2) as Card;
export const isRedeal = (move: Move): boolean => move === REDEAL || move === EXTRA_REDEAL;
export const startsRow = (move: Move): boolean => move[2] === ':';
export const goesBefore = (move: Move): boolean => move[2] === '<';

export const columnsOf = (cells: Cells): number => cells.length / ROWS;
export const rowOf = (cells: Cells, index: number): number => Math.floor(index / columnsOf(cells));
export const columnOf = (cells: Cells, index: number): number => index % columnsOf(cells);

export const rowsOf = (cells: Cells): Cell[][] =>
  Array.from({ length: ROWS }, (_, row) => cells.slice(row * columnsOf(cells), (row + 1) * columnsOf(cells)));
