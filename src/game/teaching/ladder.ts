// The newcomer's way up: from the guided game to Mini, then Short, then Classic. The step that a player has reached is
// their chosen mode, so it is stored, merged and overruled by the host as that choice is.
import type { Mode } from '../../engine/modes.js';
import type { Library } from '../../storage/library.js';
import { modeName } from '../messages/names.js';
import type { Offer } from '../messages/offers.js';
import { tallyOfMode } from '../stats/stats.js';
import { settingsOf, type Parts } from '../store/parts.js';

const LADDER: readonly Mode[] = ['mini', 'short', 'classic'];

const stepAbove = (mode: Mode): Mode | undefined =>
  LADDER.includes(mode) ? LADDER[LADDER.indexOf(mode) + 1] : undefined;

export const offerOfMode = (mode: Mode): Offer => ({
  label: 'playMode',
  values: { mode: modeName(mode) },
  command: { type: 'mode', mode, anew: true },
});

export function standOn(library: Library, mode: Mode): void {
  library.choose('mode', mode);
  library.choose('climbing', !!stepAbove(mode));
}

/** Moves a player who has just won on their step of the ladder up to the next. */
export function climb(parts: Pick<Parts, 'inPlay' | 'options'>): void {
  const { library, game } = parts.inPlay;
  const next = stepAbove(game.mode);
  if (next && settingsOf(parts).climbing && library.recent.choices.mode?.value === game.mode)
    standOn(library, next);
}

/** A player who picks a mode that is not their step has left the ladder. */
export function leaveLadderFor(parts: Pick<Parts, 'inPlay' | 'options'>, mode: Mode): void {
  const { library } = parts.inPlay;
  if (settingsOf(parts).climbing && library.recent.choices.mode?.value !== mode)
    library.choose('climbing', false);
}

/** The step up from a game that has been won. It is a minor offer to a player who has won there before. */
export function stepUpOf({ inPlay: { library, game } }: Pick<Parts, 'inPlay'>): Offer[] {
  const next = stepAbove(game.mode);
  return next ? [{ ...offerOfMode(next), minor: tallyOfMode(library.whole, next).won > 0 }] : [];
}
