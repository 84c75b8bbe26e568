// The events that tell of the end of a round or a game.
import { recordOf } from '../../engine/game.js';
import { hasBeenWon, type Facts } from '../../storage/facts.js';
import { starsWon } from '../puzzles/stars.js';
import type { Outbox } from '../store/outbox.js';
import type { Sitting } from './sitting.js';

/** `earlier` holds the game's facts from before this ending. Nothing is told while the round goes on. */
export function tellEnding(outbox: Outbox, sitting: Sitting, earlier: Facts): void {
  const { game, facts, clock, outcome, isResigned } = sitting;
  if (outcome === 'stuck') outbox.emit('stuck', {});
  if (!sitting.over) return;
  const { hints, undos, restarts = 0, extraRedeals = 0 } = facts;
  const summary = {
    record: recordOf(game),
    elapsedMs: clock.elapsedMs,
    hints,
    undos,
    restarts,
    extraRedeals,
  };
  const stars = starsWon(sitting);
  if (outcome === 'won')
    outbox.emit('win', { ...summary, repeat: hasBeenWon(earlier), ...(stars && { stars }) });
  else outbox.emit('lose', { ...summary, repeat: !!earlier.ending, resigned: isResigned });
}
