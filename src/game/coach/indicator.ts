// The indicator of whether the game can still be won.
import { keyFor, phrase } from '../../locales/phrase.js';
import { settingsOf, type Parts } from '../store/parts.js';
import { isStopped } from '../store/stops.js';
import { hasCoach } from './hints.js';
import type { CoachParts } from './thinking.js';

/** In a puzzle it would give the answer away, and cost a star. */
export function isIndicating(parts: Pick<Parts, 'inPlay' | 'options' | 'stops'>): boolean {
  const { noControls, disable } = parts.options.values;
  const isShown =
    !noControls && !disable?.includes('hint') && !isStopped(parts) && parts.inPlay.game.mode !== 'puzzle';
  return hasCoach(parts) && settingsOf(parts).outlook && isShown && !parts.inPlay.sitting.over;
}

/** Keeps the indicator current. However often it speaks, it counts as one hint. */
export async function updateIndicator(parts: CoachParts): Promise<void> {
  const { inPlay, interaction, coach, later } = parts;
  if (interaction.indicated || !isIndicating(parts)) return;
  interaction.indicated = true;
  const { signal } = interaction;
  // Of a burst of moves, only the last position is worth a search.
  await Promise.resolve();
  if (signal.aborted) return;
  const known = coach.knownOutlook(inPlay.game);
  const verdict = known ?? (await coach.searchOutlook(inPlay.game, signal));
  later(() => {
    if (signal.aborted) return;
    interaction.verdict = verdict ?? 'unknown';
    interaction.hasLateVerdict = !known;
    if (interaction.verdict !== 'winnable' && !interaction.notesVerdict)
      interaction.announce([phrase(keyFor('outlook', interaction.verdict))]);
    if (verdict && !inPlay.sitting.facts.hints) inPlay.countHelp();
  });
}
