export type Suit = 'C' | 'D' | 'H' | 'S';
export type Rank = '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9' | 'T' | 'J' | 'Q' | 'K';
export type Card = `${Rank}${Suit}`;

/** A card, or `null` for a gap. */
export type Cell = Card | null;

/** The 52 cells in reading order. */
export type Cells = readonly Cell[];

/** `"8H"` moves that card, a Two names its row (`"2S:3"`), and `"redeal"` redeals. */
export type Move = string;

export const REDEAL = 'redeal';
export const COLUMNS = 13;
export const ALL_HOME = 48;

/** The pack in the order that the shuffle starts from. Aces are already gaps. */
export const PACK: Cells = [...'A23456789TJQK'].flatMap((rank) =>
  [...'CDHS'].map((suit) => (rank === 'A' ? null : ((rank + suit) as Card))),
);

export const TWOS = PACK.slice(4, 8) as Card[];

const NEXT = new Map(PACK.map((card, index) => [card, card && (PACK[index + 4] ?? null)]));

/** The next rank in the suit: nothing after a King or a gap. */
export const after = (cell: Cell): Cell => NEXT.get(cell) ?? null;

/** The card that this one has to follow: nothing for a Two. */
export const before = (card: Card): Cell => PACK[PACK.indexOf(card) - 4];

export const isTwo = (card: string): boolean => card[0] === '2';
export const cardOf = (move: Move): Card => move.slice(0, 2) as Card;
export const rowOf = (index: number): number => Math.floor(index / COLUMNS);
