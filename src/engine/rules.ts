// Which moves a position allows, and where they lead.
import { homeOf, wanted, type Position } from './board.js';
import {
  after,
  before,
  cardOf,
  columnOf,
  EXTRA_REDEAL,
  goesBefore,
  isTwo,
  REDEAL,
  rowOf,
  startsRow,
} from './cards.js';
import type { Card, Move } from './cards.js';
import { redealt } from './dealing.js';
import { RULES, rulesOf } from './modes.js';

export type Status = 'playing' | 'stuck' | 'won' | 'lost';

/** The move that puts a card into a gap that wants it. */
export function moveTo({ cells, mode }: Position, card: Card, gap: number): Move {
  const followsLeader = cells[gap - 1] === before(card);
  const isRowStart = columnOf(cells, gap) === RULES[mode].startColumn && (followsLeader || !RULES[mode].aces);
  if (isTwo(card) && isRowStart) return `${card}:${rowOf(cells, gap) + 1}`;
  return followsLeader ? card : `${card}<`;
}

export const cardMoves = (position: Position): Move[] =>
  position.cells.flatMap((_, gap) => wanted(position, gap).map((card) => moveTo(position, card, gap)));

/** The moves that a cell takes part in, by the cell at their other end. */
export function movesAt(position: Position, index: number): Map<number, Move> {
  const { cells } = position;
  const card = cells[index];
  if (!card)
    return new Map(
      wanted(position, index).map((other) => [cells.indexOf(other), moveTo(position, other, index)]),
    );
  const gaps = [...cells.keys()].filter((gap) => wanted(position, gap).includes(card));
  return new Map(gaps.map((gap) => [gap, moveTo(position, card, gap)]));
}

/** The cell that a move names, whether or not the card may go there; -1 if there is none. */
function cellNamedBy({ cells, mode }: Position, move: Move): number {
  const { columns, startColumn, twoWay } = rulesOf({ cells, mode });
  if (startsRow(move)) return (Number(move[3]) - 1) * columns + startColumn;
  const neighbour = (goesBefore(move) ? after : before)(cardOf(move));
  const at = neighbour ? cells.indexOf(neighbour) : -1;
  if (at < 0) return -1;
  if (goesBefore(move)) return twoWay && columnOf(cells, at) > 1 ? at - 1 : -1;
  return columnOf(cells, at + 1) ? at + 1 : -1;
}

/** The cell that a card's move leads to, or -1 if the move is not allowed. */
export function targetOf(position: Position, move: Move): number {
  const index = cellNamedBy(position, move);
  return index >= 0 && wanted(position, index).includes(cardOf(move)) ? index : -1;
}

/** An allowed move as it is recorded: into a gap between both its neighbours, a card goes behind the first. */
export const recordedMove = (position: Position, move: Move): Move =>
  goesBefore(move) ? moveTo(position, cardOf(move), targetOf(position, move)) : move;

export const redealsLeft = ({ mode, round }: Pick<Position, 'mode' | 'round'>): number =>
  Math.max(0, RULES[mode].redeals - round + 1);

export function statusOf(position: Position): Status {
  if (homeOf(position.cells) === rulesOf(position).total) return 'won';
  if (position.cells.some((_, index) => wanted(position, index).length)) return 'playing';
  return redealsLeft(position) > 0 ? 'stuck' : 'lost';
}

export function mayRedeal(position: Position): boolean {
  const status = statusOf(position);
  return (
    status === 'stuck' || (status === 'playing' && RULES[position.mode].early && redealsLeft(position) > 0)
  );
}

/** A puzzle is won from its own cards or not at all. */
export const mayRedealOnceMore = (position: Position): boolean =>
  position.mode !== 'puzzle' && statusOf(position) === 'lost';

export const movesOf = (position: Position): Move[] =>
  mayRedeal(position) ? [...cardMoves(position), REDEAL] : cardMoves(position);

/** The position after a well-formed move, or `undefined` if the rules do not allow it. */
export function step(position: Position, move: Move): Position | undefined {
  if (move === REDEAL) return mayRedeal(position) ? redealt(position) : undefined;
  if (move === EXTRA_REDEAL) return mayRedealOnceMore(position) ? redealt(position) : undefined;
  const target = targetOf(position, move);
  if (target < 0) return undefined;
  const cells = [...position.cells];
  cells[cells.indexOf(cardOf(move))] = null;
  cells[target] = cardOf(move);
  return { ...position, cells };
}

/** A position and each one that an allowed line leads through. */
export function positionsAlong(start: Position, line: readonly Move[]): Position[] {
  const positions = [start];
  for (const move of line) positions.push(step(positions[positions.length - 1], move)!);
  return positions;
}
