// What stands between the player and the game: a pause, or a request that waits for the host's answer.
import type { WrittenOptions } from '../host/written-options.js';
import type { Action } from './commands.js';
import type { Interaction } from './interaction.js';

export type Stop = 'host-pause' | 'player-pause' | 'hold';

/** After this long, a board that can be tapped is taken not to lie under an advertisement. */
const PATIENCE_MS = 10_000;

interface Hold {
  readonly action: Action;
  readonly since: number;
  /** The host has said yes, and the action only waits for the host's pause to end. */
  readonly isGranted: boolean;
}

/** The stops that the game keeps itself. The host's pause is one of the host's options. */
export class Stops {
  hold?: Hold;
  isPausedByPlayer = false;

  /** Cancel ends the player's pause or a hold. A tap ends the pause at once, and a hold once it has lasted a while. */
  release(by: 'cancel' | 'tap'): void {
    const waited = performance.now() - (this.hold?.since ?? 0);
    if (by === 'cancel' || waited >= PATIENCE_MS) this.hold = undefined;
    this.isPausedByPlayer = false;
  }
}

interface Needs {
  readonly stops: Stops;
  readonly options: WrittenOptions;
}

export function stopsOf({ stops, options }: Needs): Stop[] {
  const inForce: Stop[] = [];
  if (options.values.paused) inForce.push('host-pause');
  if (stops.isPausedByPlayer) inForce.push('player-pause');
  if (stops.hold) inForce.push('hold');
  return inForce;
}

/** A stopped game takes no input, makes no sound and holds its clock. */
export const isStopped = (parts: Needs): boolean => stopsOf(parts).length > 0;

export function togglePause({ stops, interaction }: { stops: Stops; interaction: Interaction }): void {
  interaction.reset();
  stops.isPausedByPlayer = !stops.isPausedByPlayer;
}
