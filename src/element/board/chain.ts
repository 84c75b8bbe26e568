// What follows from a move, found by playing it.
import { isDeadGap, type Position } from '../../engine/board.js';
import { cardOf, type Card, type Move } from '../../engine/cards.js';
import { movesAt, step, targetOf } from '../../engine/rules.js';

/** A card's way from one cell to another. */
export interface Link {
  readonly card: Card;
  readonly from: number;
  readonly to: number;
}

/** Moves that each fill the gap that the one before has left. */
export interface Chain {
  readonly links: readonly Link[];
  /** The last gap takes no card, or several. None if the chain goes on, or has finished a row. */
  readonly end?: 'dead' | 'choice';
}

const MOST_LINKS = 4;

export const linkOf = (position: Position, move: Move): Link => ({
  card: cardOf(move),
  from: position.cells.indexOf(cardOf(move)),
  to: targetOf(position, move),
});

/** The chain that an allowed move starts, as far as `most` links. */
export function chainOf(position: Position, move: Move, most = MOST_LINKS): Chain {
  const links: Link[] = [];
  // A card's second move could not be drawn on the board as it lies now.
  while (links.length < most && !links.some(({ card }) => card === cardOf(move))) {
    const link = linkOf(position, move);
    links.push(link);
    position = step(position, move)!;
    const next = [...movesAt(position, link.from).values()];
    if (next.length > 1) return { links, end: 'choice' };
    if (!next.length) return { links, end: isDeadGap(position, link.from) ? 'dead' : undefined };
    [move] = next;
  }
  return { links };
}
