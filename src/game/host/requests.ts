// What stands between the player and the game: a pause, and an action that waits for the host's answer.
import { perform } from '../store/command-table.js';
import type { Action } from '../store/commands.js';
import type { Parts } from '../store/parts.js';

/** By then a board that can be tapped is not under an advertisement. */
const PATIENCE_MS = 10_000;

/** `answer` is `true`, or a promise of whether the action may go ahead. */
export function hold({ interaction, later }: Parts, action: Action, answer: true | Promise<boolean>): void {
  const own = { action, since: performance.now(), granted: answer === true };
  interaction.hold = own;
  if (answer === true) return;
  void answer.then((granted) =>
    later(() => {
      if (interaction.hold === own) interaction.hold = granted ? { ...own, granted } : undefined;
    }),
  );
}

/** Cancel ends the player's own pause or a hold, and so does a tap: at once for a pause, and in time for a hold. */
export function release({ interaction }: Pick<Parts, 'interaction'>, by: 'cancel' | 'tap'): void {
  const waited = performance.now() - (interaction.hold?.since ?? 0);
  if (by === 'cancel' || waited >= PATIENCE_MS) interaction.hold = undefined;
  interaction.pausedByPlayer = false;
}

/** Runs after each command. An action that is granted during the host's pause waits for its end. */
export function followHolds(parts: Parts): void {
  const { interaction, options } = parts;
  const follow = (): void => {
    const isPaused = options.values.paused || interaction.pausedByPlayer;
    const kind = isPaused ? 'paused' : interaction.hold && 'held';
    if (kind) return interaction.enter({ kind });
    interaction.end('paused');
    interaction.end('held');
  };
  const granted = interaction.hold?.granted && !options.values.paused && interaction.hold.action;
  if (granted) interaction.hold = undefined;
  follow();
  if (!granted) return;
  perform(parts, granted);
  follow();
}
