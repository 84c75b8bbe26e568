// What becomes of an action that the player has asked for, once the host has been told of it.
import { carryOut } from '../store/admission.js';
import type { Action } from '../store/commands.js';
import type { Parts } from '../store/parts.js';

/** The action goes ahead at once, or as soon as the host's pause is over. */
export function grant(parts: Parts, action: Action): void {
  const { stops, options } = parts;
  stops.hold = options.values.paused ? { action, since: performance.now(), isGranted: true } : undefined;
  if (!stops.hold) carryOut(parts, action, 'player');
}

/** Holds the game until the host says whether the action may go ahead. */
export function holdUntil(parts: Parts, action: Action, answer: Promise<boolean>): void {
  const { stops, later } = parts;
  const hold = { action, since: performance.now(), isGranted: false };
  stops.hold = hold;
  void answer.then((isGranted) =>
    later(() => {
      if (stops.hold !== hold) return;
      if (isGranted) grant(parts, action);
      else stops.hold = undefined;
    }),
  );
}

/** Carries out an action that was granted during the host's pause, if that pause has ended. */
export function continueAfterPause(parts: Parts): void {
  const { hold } = parts.stops;
  if (hold?.isGranted && !parts.options.values.paused) grant(parts, hold.action);
}
