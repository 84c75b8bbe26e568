// The buttons that a message may carry.
import type { StringKey } from '../../locales/en.js';
import type { Phrase, Values } from '../../locales/phrase.js';
import type { Command } from '../store/commands.js';

export interface Offer {
  readonly label: StringKey;
  readonly values?: Values;
  readonly command: Command;
  /** It is never drawn as the main button. */
  readonly minor?: boolean;
}

export interface Message {
  readonly phrases: readonly Phrase[];
  readonly offers: readonly Offer[];
}

/** Whether the command would be carried out. */
export type Allows = (command: Command) => boolean;

export const OFFERS = {
  answer: { label: 'answerChallenge', command: { type: 'share' } },
  calendar: { label: 'calendar', command: { type: 'calendar' }, minor: true },
  cancel: { label: 'cancel', command: { type: 'cancel' }, minor: true },
  continue: { label: 'unpause', command: { type: 'cancel' } },
  daily: { label: 'daily', command: { type: 'daily' } },
  extraRedeal: { label: 'extraRedeal', command: { type: 'extra-redeal' } },
  finish: { label: 'finish', command: { type: 'finish' } },
  lastChance: { label: 'lastChance', command: { type: 'last-chance' } },
  nextGame: { label: 'playAgain', command: { type: 'new-deal' } },
  nextPuzzle: { label: 'nextPuzzle', command: { type: 'new-deal' } },
  puzzles: { label: 'allPuzzles', command: { type: 'puzzles' } },
  retryPuzzle: { label: 'retryPuzzle', command: { type: 'replay' } },
  tryPuzzle: { label: 'tryPuzzle', command: { type: 'mode', mode: 'puzzle' } },
  parLine: { label: 'parLine', command: { type: 'review', par: true }, minor: true },
  retryRound: { label: 'retryRound', command: { type: 'retry-round' } },
  redeal: { label: 'redealNow', command: { type: 'redeal' } },
  review: { label: 'review', command: { type: 'review' } },
  tryAgain: { label: 'tryAgain', command: { type: 'replay' } },
  undo: { label: 'undo', command: { type: 'undo' } },
  watchRival: { label: 'watchRival', command: { type: 'watch-rival' } },
} as const satisfies Record<string, Offer>;
