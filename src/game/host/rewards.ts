// Actions that cost the player an advertisement. Each is paid for once in a position.
import type { Game } from '../../engine/game.js';
import type { ActionName } from '../store/commands.js';

const keyOf = (action: ActionName, { deal, mode, cards, moves }: Game): string =>
  [action, deal, mode, cards, moves].join();

export class Rewards {
  readonly #earned = new Set<string>();

  earn(action: ActionName, game: Game): void {
    this.#earned.add(keyOf(action, game));
  }

  isEarned(action: ActionName, game: Game): boolean {
    return this.#earned.has(keyOf(action, game));
  }
}
