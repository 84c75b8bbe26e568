// A friend's challenge: the game that they played on the same cards. Every figure comes from replaying their record.
import { readChallenge } from '../../engine/challenge.js';
import { AS_GRANTED, isSameSetup, replay, type Game } from '../../engine/game.js';
import { phrase, type Phrase } from '../../locales/phrase.js';

export interface Challenge {
  /** As the host wrote it. */
  readonly text: string;
  readonly game: Game;
}

/** The parts are not named here, since the host's options, which are one of them, are read with this file. */
interface Needs {
  readonly inPlay: { readonly game: Game; readonly sitting: { readonly over: boolean } };
  readonly options: { readonly values: { readonly challenge?: Challenge } };
}

export function readHostChallenge(value: unknown): Challenge {
  const game = replay(readChallenge(value as string), AS_GRANTED);
  return { text: (value as string).trim(), game };
}

export const isChallenge = ({ inPlay, options: { values } }: Needs): boolean =>
  !!values.challenge && isSameSetup(values.challenge.game, inPlay.game);

/** The friend's game, while the same cards are in play. A friend who made no move has left nothing to beat. */
export function rivalOf(parts: Needs): Game | undefined {
  const game = parts.options.values.challenge?.game;
  return isChallenge(parts) && game!.moves.length ? game : undefined;
}

/** The friend's game, once the player's own has ended and the two can be compared. */
export const rivalAtEndOf = (parts: Needs): Game | undefined =>
  parts.inPlay.sitting.over ? rivalOf(parts) : undefined;

/** The higher score is ahead. */
export function standingAgainst(own: Game, rival: Game): Phrase {
  if (own.score === rival.score) return phrase('challengeLevel');
  return phrase(own.score > rival.score ? 'challengeAhead' : 'challengeBehind');
}
