// The kinds of game. A row says how its kind is recognised, and what it adds to an ordinary deal.
import type { Phrase } from '../../locales/phrase.js';
import { resultToBeat } from '../challenge/heading.js';
import { isChallenge } from '../challenge/rival.js';
import type { Message } from '../messages/offers.js';
import type { GameKind } from '../store/events.js';
import type { Parts } from '../store/parts.js';
import { beginGuide, guideOf, isGuided } from '../teaching/guide.js';
import { dailyWelcomeOf } from './today.js';

export type KindParts = Pick<Parts, 'inPlay' | 'options' | 'interaction'>;

interface Kind {
  /** Whether the game in play is of this kind. The first row that says yes decides. */
  readonly isInPlay: (parts: KindParts) => boolean;
  /** Runs when the player has asked for a game of this kind, once it is on the table. */
  readonly begin?: (parts: KindParts) => void;
  /** What the line under the board says, if this kind has something to say at the moment. */
  readonly message?: (parts: KindParts) => Message | undefined;
  /** What that line begins with for as long as a round is being played. */
  readonly heading?: (parts: KindParts) => Phrase[];
}

export const KINDS: Readonly<Record<GameKind, Kind>> = {
  guided: { isInPlay: isGuided, begin: beginGuide, message: guideOf },
  challenge: { isInPlay: isChallenge, heading: resultToBeat },
  daily: {
    isInPlay: ({ inPlay }) => inPlay.sitting.facts.day !== undefined,
    begin: ({ inPlay, interaction }) =>
      (interaction.cameForDaily = inPlay.sitting.facts.day === inPlay.today),
    message: dailyWelcomeOf,
  },
  deal: { isInPlay: () => true },
};

export const kindOf = (parts: KindParts): GameKind =>
  (Object.keys(KINDS) as GameKind[]).find((kind) => KINDS[kind].isInPlay(parts))!;
