// The one way to open a game.
import type { OpenedBy } from '../play/game-in-play.js';
import { Sitting } from '../play/sitting.js';
import type { GameKind } from '../store/events.js';
import { dayOf, type Wanted } from './daily.js';
import { KINDS, type KindParts } from './kinds.js';

/** A game to open: either cards that are wanted, perhaps as a certain kind of game, or a sitting that exists already. */
export type Opening = (Wanted & { readonly kind?: GameKind }) | Sitting;

/**
 * Wanted cards resume the latest unfinished game that has them, or else are dealt. If they are those of the game in
 * play, that game stays, unless it is won.
 */
export function openGame(parts: KindParts, opening: Opening, by: OpenedBy): void {
  const { inPlay } = parts;
  inPlay.openedBy = by;
  if (opening instanceof Sitting) return inPlay.resume(opening);
  if (inPlay.isPlaying(opening)) inPlay.markAsDaily(dayOf(opening, inPlay.today));
  else inPlay.open(opening);
  KINDS[opening.kind ?? 'deal'].begin?.(parts);
}
