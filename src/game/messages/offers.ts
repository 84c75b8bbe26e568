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

export const CALENDAR: Offer = { label: 'calendar', command: { type: 'calendar' }, minor: true };
export const CANCEL: Offer = { label: 'cancel', command: { type: 'cancel' }, minor: true };
export const CONTINUE: Offer = { label: 'unpause', command: { type: 'cancel' } };
export const DAILY: Offer = { label: 'daily', command: { type: 'daily' } };
export const EXTRA_REDEAL: Offer = { label: 'extraRedeal', command: { type: 'extra-redeal' } };
export const FINISH: Offer = { label: 'finish', command: { type: 'finish' } };
export const LAST_CHANCE: Offer = { label: 'lastChance', command: { type: 'last-chance' } };
export const NEXT_GAME: Offer = { label: 'playAgain', command: { type: 'new-deal' } };
export const PAR_LINE: Offer = { label: 'parLine', command: { type: 'review', par: true }, minor: true };
export const RETRY_ROUND: Offer = { label: 'retryRound', command: { type: 'retry-round' } };
export const REDEAL: Offer = { label: 'redealNow', command: { type: 'redeal' } };
export const REVIEW: Offer = { label: 'review', command: { type: 'review' } };
export const SHARE: Offer = { label: 'share', command: { type: 'share' } };
export const TRY_AGAIN: Offer = { label: 'tryAgain', command: { type: 'replay' } };
export const UNDO: Offer = { label: 'undo', command: { type: 'undo' } };
