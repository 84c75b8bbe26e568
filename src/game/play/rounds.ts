import { isRedeal, type Move } from '../../engine/cards.js';
import { RULES } from '../../engine/modes.js';
import type { Sitting } from './sitting.js';

/** How many of the moves come before their last round. */
export const startOfRound = (moves: readonly Move[]): number => moves.map(isRedeal).lastIndexOf(true) + 1;

/** A redeal has just ended a round that did not have to get stuck first. */
export const hasJustRedealt = ({ game, redo }: Sitting): boolean =>
  RULES[game.mode].early && !redo.length && isRedeal(game.moves.at(-1) ?? '');

/** How many moves come before the round that the player has in mind: the one in play, or the one just left. */
export const roundAtHand = (sitting: Sitting): number =>
  startOfRound(sitting.game.moves.slice(0, hasJustRedealt(sitting) ? -1 : undefined));
