// What a change of position has brought home, which both the animation and the sound celebrate.
import { isHome, runsOf, type Position } from '../../engine/board.js';
import { ROWS } from '../../engine/cards.js';
import { rulesOf } from '../../engine/modes.js';

export interface Gain {
  /** The cells whose cards have come home, in reading order. */
  readonly cells: readonly number[];
  /** The rows that have been finished. */
  readonly finishedRows: readonly number[];
  /** How many cards the longest of the runs that have grown still lacks. */
  readonly lacking: number;
}

/** Gives nothing if no run has grown. */
export function gainOf(before: Position, after: Position): Gain | undefined {
  const [runsBefore, runs] = [runsOf(before.cells), runsOf(after.cells)];
  const grown = [...runs.keys()].filter((row) => runs[row] > runsBefore[row]);
  if (!grown.length) return undefined;
  const fullRun = rulesOf(after).total / ROWS;
  return {
    cells: [...after.cells.keys()].filter(
      (index) => isHome(after, runs, index) && !isHome(before, runsBefore, index),
    ),
    finishedRows: grown.filter((row) => runs[row] === fullRun),
    lacking: fullRun - Math.max(...grown.map((row) => runs[row])),
  };
}
