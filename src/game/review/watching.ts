// Somebody else's game, shown with the controls of a review. The game in play is left as it is.
import { copyForeign } from '../../engine/errors.js';
import { AS_GRANTED, replay, type Game, type GameRecord } from '../../engine/game.js';
import { isObject } from '../../engine/values.js';
import { phrase, type Phrase } from '../../locales/phrase.js';
import { rivalOf } from '../challenge/rival.js';
import { openingOf } from '../coach/coach.js';
import type { Parts } from '../store/parts.js';
import { reviewOf, seek } from './review.js';
import { showReview } from './reviews.js';

function watch(parts: Pick<Parts, 'interaction'>, game: Game, about?: Phrase): void {
  // Whatever was being worked out for an earlier review is of no more use.
  parts.interaction.reset();
  showReview(parts, seek({ ...reviewOf(openingOf(game), game.moves), foreignGame: game, about }, 0, true));
}

export function watchRecord(parts: Pick<Parts, 'interaction'>, record: unknown): void {
  const copy = copyForeign(() => (isObject(record) ? { ...record } : record));
  watch(parts, replay(copy as GameRecord, AS_GRANTED));
}

/** The friend's game is on the same cards, so it is help to a player who has not won. */
export function watchRival(parts: Pick<Parts, 'interaction' | 'inPlay' | 'options'>): void {
  watch(parts, rivalOf(parts)!, phrase('rivalsGame'));
  if (parts.inPlay.game.status !== 'won') parts.inPlay.countHelpOnNextMove();
}
