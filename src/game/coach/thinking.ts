import { phrase } from '../../locales/phrase.js';
import type { Parts } from '../store/parts.js';

export type CoachParts = Pick<
  Parts,
  'inPlay' | 'interaction' | 'options' | 'stops' | 'coach' | 'outbox' | 'later'
>;

/** Waits for the solver in the player's sight. `use` gets the answer unless the position has changed meanwhile. */
export async function think<Answer, Result>(
  { interaction, later }: Pick<Parts, 'interaction' | 'later'>,
  question: (signal: AbortSignal) => Promise<Answer | undefined>,
  use: (answer: Answer) => Result,
): Promise<Result | undefined> {
  interaction.startWaiting();
  const { signal } = interaction;
  const answer = await question(signal);
  return later(() => {
    if (signal.aborted) return undefined;
    interaction.stopWaiting();
    if (answer !== undefined) return use(answer);
    interaction.tell(phrase('searchFailed'));
    return undefined;
  });
}
