import { isRedeal, type Move } from '../../engine/cards.js';
import { gameAfter, type Game } from '../../engine/game.js';
import { RULES } from '../../engine/modes.js';
import type { Sitting } from './sitting.js';

/** How many of the moves come before their last round. */
export const startOfRound = (moves: readonly Move[]): number => moves.map(isRedeal).lastIndexOf(true) + 1;

/** A redeal has just ended a round that did not have to get stuck first. */
export const hasJustRedealt = ({ game, redo, isResigned }: Sitting): boolean =>
  !isResigned && RULES[game.mode].early && !redo.length && isRedeal(game.moves.at(-1) ?? '');

/** How many moves come before the round that the player has in mind: the one in play, or the one just left. */
export const roundAtHand = (sitting: Sitting): number =>
  startOfRound(sitting.game.moves.slice(0, hasJustRedealt(sitting) ? -1 : undefined));

/** The game as that round has left it. The redeal after it may itself have laid cards home. */
export const endOfRoundAtHand = (sitting: Sitting): Game =>
  hasJustRedealt(sitting) ? gameAfter(sitting.game, sitting.game.moves.length - 1) : sitting.game;
