import type { Move } from '../../engine/cards.js';
import type { Game } from '../../engine/game.js';
import type { Sitting } from '../play/sitting.js';

/** A slip is often noticed only after a move or two. */
const MOVES_OF_GRACE = 3;

/** A game as it was when the player left it, or went back to its start. */
export interface Left {
  readonly sitting: Sitting;
  readonly game: Game;
  readonly redo: readonly Move[];
  /** It was left by choosing another mode. */
  readonly byMode?: boolean;
}

export const asLeft = (sitting: Sitting): Left => ({ sitting, game: sitting.game, redo: sitting.redo });

/** Remembers what was in play before, for as long as leaving it may have been a slip. */
export class WayBack {
  left?: Left;
  #movesSince = 0;

  offer(left: Left | undefined): void {
    this.left = left;
    this.#movesSince = 0;
  }

  countMove(): void {
    if (++this.#movesSince > MOVES_OF_GRACE) this.left = undefined;
  }
}
