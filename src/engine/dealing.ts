// How the cards are laid out for each round.
import { isInDeck, pastRun, runsOf, type Position } from './board.js';
import { columnOf, isAce, rowsOf, type Card, type Cell, type Cells } from './cards.js';
import { RULES, rulesOf, type DealtMode, type Rules } from './modes.js';
import { deckFor } from './shuffle.js';

function deckOf(deal: number, rules: Rules, round: number): Card[] {
  const deck = deckFor(deal, round);
  return rules.topRank === 'K' ? deck : deck.filter((card) => isInDeck(rules, card));
}

const asGapIfAce = (cell: Cell): Cell => (isAce(cell) ? null : cell);

/** Makes a board of the cells as dealt. The Aces leave gaps, and in some modes move to the front in reading order. */
export function boardOf({ aces }: Rules, dealt: Cells): Cells {
  const cells = dealt.map(asGapIfAce);
  const fronts = dealt.filter(isAce);
  return aces ? rowsOf(cells).flatMap((row, index) => [fronts[index], ...row]) : cells;
}

export function firstDealOf({ gapsFirst }: Rules, deck: Cells): Cells {
  if (!gapsFirst) return deck;
  const [aces, others] = [deck.filter(isAce), deck.filter((card) => !isAce(card))];
  return deck.map((_, index) => (columnOf(deck, index) ? others : aces).shift()!);
}

/** `layout` takes the place of the first round's deck. */
export function opening(deal: number, mode: DealtMode, layout?: Cells): Position {
  const rules = RULES[mode];
  return {
    deal,
    mode,
    round: 1,
    cells: boardOf(rules, layout ?? firstDealOf(rules, deckOf(deal, rules, 1))),
  };
}

/** The next round's opening. It depends only on the deal number, the round and the runs kept. */
export function redealt(position: Position): Position {
  const { deal, mode, round, cells } = position;
  const { aceGaps } = RULES[mode];
  const runs = runsOf(cells);
  const pastRuns = cells.map((_, index) => pastRun(position, runs, index));
  const kept = new Set<Cell>(cells.filter((_, index) => pastRuns[index] < 0));
  const deck = deckOf(deal, rulesOf(position), round + 1).filter((card) =>
    isAce(card) ? aceGaps : !kept.has(card),
  );
  let dealt = 0;
  return {
    deal,
    mode,
    round: round + 1,
    cells: pastRuns.map((past, index) => {
      if (past < 0) return cells[index];
      return past || aceGaps ? asGapIfAce(deck[dealt++]) : null;
    }),
  };
}
