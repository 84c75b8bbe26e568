// The moves that cost a game most cards, and why.
import { homeOf, isDeadGap, isHome, runsOf, type Position } from '../../engine/board.js';
import { cardOf, isRedeal, PACK, type Card, type Move } from '../../engine/cards.js';
import { cardMoves, positionsAlong } from '../../engine/rules.js';
import { phrase, type Phrase } from '../../locales/phrase.js';
import type { BestRound } from '../../solver/most-kept.js';
import { placeOf } from '../messages/names.js';
import type { Potential } from './potential.js';

/**
 * A move after which less was found to keep than before it. The move is to blame only if the figure after it is
 * proved. Otherwise the better line is no more than a suggestion.
 */
export interface Cost {
  /** How many moves come before it. */
  readonly at: number;
  readonly before: BestRound;
  readonly after: BestRound;
}

/** The proved costs come first, and the costliest first among them and among the others. */
export function allCostsOf(
  positions: readonly Position[],
  moves: readonly Move[],
  potential: Potential,
): Cost[] {
  const lossOf = ({ before, after }: Cost): number => before.home - after.home;
  return moves
    .flatMap((move, at) => {
      const before = potential[at];
      const after = isRedeal(move)
        ? { home: homeOf(positions[at].cells), line: [], proved: true }
        : potential[at + 1];
      return before && after && before.home > after.home ? { at, before, after } : [];
    })
    .sort((a, b) => Number(b.after.proved) - Number(a.after.proved) || lossOf(b) - lossOf(a));
}

const MOST_SHOWN = 3;

export const costsOf = (
  positions: readonly Position[],
  moves: readonly Move[],
  potential: Potential,
): Cost[] => allCostsOf(positions, moves, potential).slice(0, MOST_SHOWN);

const movers = (position: Position): Card[] => cardMoves(position).map(cardOf);

function homeAfter(position: Position, line: readonly Move[]): Card[] {
  const end = positionsAlong(position, line).at(-1)!;
  return PACK.filter(
    (card) => end.cells.includes(card) && isHome(end, runsOf(end.cells), end.cells.indexOf(card)),
  );
}

/** What went wrong, with the cell that shows it on the board before the move. */
export function causeOf(
  positions: readonly Position[],
  moves: readonly Move[],
  { at, before, after }: Cost,
): { phrase: Phrase; index: number } {
  const [position, made] = [positions[at], moves[at]];
  const next = isRedeal(made) ? position : positions[at + 1];
  const { cells } = position;
  const died = cells.findIndex((_, index) => isDeadGap(next, index) && !isDeadGap(position, index));
  if (died >= 0) return { phrase: phrase('costDead', { place: placeOf(cells, died) }), index: died };
  const cutOff = movers(position).find((card) => card !== cardOf(made) && !movers(next).includes(card));
  const otherwise = isRedeal(made) ? 'costRedeal' : 'costLeftOut';
  const kept = homeAfter(next, after.line);
  const card =
    cutOff ?? homeAfter(position, before.line).find((each) => !kept.includes(each)) ?? cardOf(before.line[0]);
  return {
    phrase: phrase(cutOff ? 'costCutOff' : otherwise, { card: { card } }),
    index: cells.indexOf(card),
  };
}
