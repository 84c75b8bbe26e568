// The host's own line under the board.
import { GapsError, quote } from '../../engine/errors.js';
import { phrase } from '../../locales/phrase.js';
import type { Parts } from '../store/parts.js';

const LONGEST_NOTICE = 500;

/** Empty text takes the line away. */
export function notify({ interaction }: Pick<Parts, 'interaction'>, text: unknown): void {
  if (typeof text !== 'string' || text.length > LONGEST_NOTICE)
    throw new GapsError(
      'bad-value',
      `notify takes text of up to ${LONGEST_NOTICE} characters, not ${quote(text)}.`,
    );
  interaction.notice = text.trim() ? phrase('notice', { text }) : undefined;
  if (!interaction.notice) return;
  interaction.note = undefined;
  interaction.announce([interaction.notice]);
}
