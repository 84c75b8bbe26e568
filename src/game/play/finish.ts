import { homeOf, pastRun, runsOf, type Position } from '../../engine/board.js';
import type { Move } from '../../engine/cards.js';
import { cardMoves, statusOf, step, targetOf } from '../../engine/rules.js';

/**
 * The moves that win, if each of them only sends a card home. Such a move takes nothing from another, so their order
 * does not matter. Only where a Two has a choice of rows is the first one tried, which may miss a way.
 */
export function finishingMoves(position: Position): Move[] | undefined {
  const home = homeOf(position.cells);
  const runs = runsOf(position.cells);
  for (const move of cardMoves(position)) {
    if (pastRun(position, runs, targetOf(position, move))) continue;
    const next = step(position, move)!;
    if (homeOf(next.cells) <= home) continue;
    const rest = finishingMoves(next);
    return rest && [move, ...rest];
  }
  return statusOf(position) === 'won' ? [] : undefined;
}
