import type { Move } from '../../engine/cards.js';
import type { Game } from '../../engine/game.js';
import type { Facts } from '../../storage/facts.js';
import type { Library } from '../../storage/library.js';
import type { Sitting } from './sitting.js';

/** A place in a game that the player can come back to. */
export interface Bookmark {
  readonly sitting: Sitting;
  readonly game: Game;
  readonly redo: readonly Move[];
}

export const bookmarkOf = (sitting: Sitting): Bookmark => ({
  sitting,
  game: sitting.game,
  redo: sitting.redo,
});

/** The game in play and its storage at one instant, for comparing the instants before and after a command. */
export interface Moment {
  readonly library: Library;
  readonly writes: number;
  readonly place: Bookmark;
  readonly facts: Facts;
  /** The stamp of the player's last choice of a mode. */
  readonly modeChosenAt?: number;
}

export const momentOf = ({ library, sitting }: { library: Library; sitting: Sitting }): Moment => ({
  library,
  writes: library.writes,
  place: bookmarkOf(sitting),
  facts: sitting.facts,
  modeChosenAt: library.recent.choices.mode?.at,
});
