// A mode whose games are dealt is a row in this table. The row says all that sets its rules apart.
// Puzzles are the one mode that is not dealt, and each has a board of its own width.
import { columnsOf, rankAt, rankNumber, ROWS, type Cells, type Rank } from './cards.js';

interface Variant {
  /** Higher ranks are struck out of the deck, and a gap after this one is dead. */
  readonly topRank: Rank;
  /** Each row starts with an Ace that never moves, and its run with that Ace's Two. Otherwise the Aces are taken out. */
  readonly aces: boolean;
  /** A gap also takes the card one rank below its right neighbour, and cards that are home never move. */
  readonly twoWay: boolean;
  /** A Two that starts a run stays there. */
  readonly anchored: boolean;
  /** The first round's gaps lie at the start of the rows, rather than where the Aces fall. */
  readonly gapsFirst: boolean;
  readonly redeals: number;
  /** A redeal may be taken while cards can still move. */
  readonly early: boolean;
  /** After a redeal the gaps lie where the Aces fall, rather than after the runs. */
  readonly aceGaps: boolean;
}

export interface Rules extends Variant {
  /** The width of the board, including the column of Aces if there is one. */
  readonly columns: number;
  /** Where a run's Two lies, from 0. */
  readonly startColumn: number;
  /** The cards home that win. */
  readonly total: number;
}

const CLASSIC: Variant = {
  topRank: 'K',
  aces: false,
  twoWay: false,
  anchored: false,
  gapsFirst: false,
  redeals: 2,
  early: false,
  aceGaps: false,
};

export function classicWith(differences: Partial<Variant>): Rules {
  const variant = { ...CLASSIC, ...differences };
  const ranks = rankNumber(variant.topRank);
  const startColumn = variant.aces ? 1 : 0;
  return { ...variant, columns: startColumn + ranks, startColumn, total: ROWS * (ranks - 1) };
}

const DEALT_RULES = {
  classic: classicWith({}),
  relaxed: classicWith({ redeals: Infinity }),
  anchored: classicWith({ early: true, anchored: true }),
  addiction: classicWith({ redeals: 3, early: true, aceGaps: true }),
  'one-deal': classicWith({ redeals: 0 }),
  mini: classicWith({ topRank: '7' }),
  short: classicWith({ topRank: 'T' }),
  'two-way': classicWith({ redeals: 3, early: true, twoWay: true, anchored: true }),
  'blue-moon': classicWith({ early: true, aces: true, anchored: true }),
} as const;

export type DealtMode = keyof typeof DEALT_RULES;

export type Mode = DealtMode | 'puzzle';

export const DEALT_MODES = Object.keys(DEALT_RULES) as readonly DealtMode[];

export const MODES: readonly Mode[] = [...DEALT_MODES, 'puzzle'];

export const PUZZLE_COLUMNS = { least: 4, most: 13 } as const;

/** The rules of a puzzle, by the width of its board. */
const PUZZLE_RULES = Array.from({ length: PUZZLE_COLUMNS.most + 1 }, (_, columns) =>
  classicWith({ redeals: 0, topRank: rankAt(Math.max(columns, PUZZLE_COLUMNS.least)) }),
);

/** What a mode's name alone does not tell of a puzzle. */
type Size = 'topRank' | 'columns' | 'total';

export const RULES: typeof DEALT_RULES & { readonly puzzle: Omit<Rules, Size> } = {
  ...DEALT_RULES,
  puzzle: DEALT_RULES['one-deal'],
};

export const rulesOfWidth = (mode: Mode, columns: number): Rules =>
  mode === 'puzzle' ? PUZZLE_RULES[columns] : RULES[mode];

/** All the rules of a board, its size among them. */
export const rulesOf = ({ mode, cells }: { readonly mode: Mode; readonly cells: Cells }): Rules =>
  rulesOfWidth(mode, columnsOf(cells));
