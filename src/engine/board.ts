// What can be read off a position.
import { after, before, columnOf, columnsOf, isAce, isTwo, rankNumber, rowOf, ROWS, TWOS } from './cards.js';
import type { Card, Cell, Cells } from './cards.js';
import { RULES, rulesOf, type Mode, type Rules } from './modes.js';

/** All that decides what can happen next. How the game got here does not. */
export interface Position {
  readonly deal: number;
  readonly mode: Mode;
  readonly round: number;
  readonly cells: Cells;
}

export const isInDeck = ({ topRank }: Rules, card: Card): boolean => rankNumber(card) <= rankNumber(topRank);

/** The card that may follow this one: none after the mode's top rank, or a gap. */
export const followerOf = (position: Position, cell: Cell): Cell =>
  cell?.[0] === rulesOf(position).topRank ? null : after(cell);

/** The card that this one has to follow: none for an Ace, nor for a Two where the Aces are out. */
export const leaderOf = (mode: Mode, card: Card): Cell =>
  isTwo(card) && !RULES[mode].aces ? null : before(card);

/** How many cards are home in each row. An Ace that starts the row is not counted. */
export function runsOf(cells: Cells): number[] {
  const columns = columnsOf(cells);
  const runs: number[] = [];
  for (let row = 0; row < ROWS; row++) {
    const start = row * columns;
    let end = isAce(cells[start]) || isTwo(cells[start]) ? 1 : 0;
    while (end && end < columns && cells[start + end] && cells[start + end] === after(cells[start + end - 1]))
      end++;
    runs.push(isAce(cells[start]) ? end - 1 : end);
  }
  return runs;
}

export const homeOf = (cells: Cells): number => runsOf(cells).reduce((sum, length) => sum + length);

/** How many cells lie between a cell and the end of its row's run: 0 just after it, and less within it. */
export const pastRun = ({ mode, cells }: Position, runs: readonly number[], index: number): number =>
  columnOf(cells, index) - RULES[mode].startColumn - runs[rowOf(cells, index)];

export const isHome = (position: Position, runs: readonly number[], index: number): boolean =>
  pastRun(position, runs, index) < 0 && !isAce(position.cells[index]);

/** The card that a gap takes for the sake of its right neighbour. */
function wantedBefore(position: Position, index: number): Cell {
  const { cells, mode } = position;
  if (!RULES[mode].twoWay || !columnOf(cells, index + 1)) return null;
  const card = before(cells[index + 1]);
  return card && !isAce(card) && !isHome(position, runsOf(cells), cells.indexOf(card)) ? card : null;
}

/** The cards that may move into the cell at `index`: none if it is full or dead. */
export function wanted(position: Position, index: number): Card[] {
  const { cells, mode } = position;
  if (cells[index] !== null) return [];
  if (!columnOf(cells, index))
    return TWOS.filter((two) => !RULES[mode].anchored || columnOf(cells, cells.indexOf(two)));
  const follower = followerOf(position, cells[index - 1]);
  const leader = wantedBefore(position, index);
  return [follower, leader === follower ? null : leader].filter((card) => card !== null);
}

/** A gap that takes no card. The one at the end of a finished row takes none either, but that is where it belongs. */
export const isDeadGap = (position: Position, index: number): boolean =>
  !position.cells[index] &&
  !wanted(position, index).length &&
  runsOf(position.cells)[rowOf(position.cells, index)] < rulesOf(position).total / ROWS;
