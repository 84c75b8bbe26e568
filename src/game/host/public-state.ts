import { redealsLeft } from '../../engine/rules.js';
import type { Game } from '../../engine/game.js';
import { ACTION_NAMES, type ActionName } from '../store/commands.js';

/** What the player has before them. */
export type Screen = 'table' | 'round-end' | 'result' | 'review' | 'menu' | 'paused' | 'held';

/** What a host needs for its own controls: plain JSON. */
export interface GapsState {
  /** Whether `perform` would take each action up. */
  readonly can: Readonly<Record<ActionName, boolean>>;
  /** `null`: no limit. */
  readonly redealsLeft: number | null;
  readonly elapsedMs: number;
  /** The line under the board. */
  readonly message: string;
  /** A game is under way and the player is at it: not paused, held, hidden, in the menu or in a review. */
  readonly active: boolean;
  readonly screen: Screen;
}

export const limitOfRedeals = (game: Game): number | null =>
  redealsLeft(game) < Infinity ? redealsLeft(game) : null;

export const byAction = <T>(valueOf: (name: ActionName) => T): Record<ActionName, T> =>
  Object.fromEntries(ACTION_NAMES.map((name) => [name, valueOf(name)])) as Record<ActionName, T>;
