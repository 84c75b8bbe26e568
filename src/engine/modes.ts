// A mode is a row in this table. Nothing else in the engine, the solver or the element knows one by its name.
import { rankNumber, ROWS, type Rank } from './cards.js';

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

export const RULES = {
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

export type Mode = keyof typeof RULES;

export const MODES = Object.keys(RULES) as readonly Mode[];
