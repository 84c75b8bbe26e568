import type { Overlay } from './overlay.js';
import type { Parts } from './parts.js';
import { stopsOf } from './stops.js';

/** What the player is in the middle of. While `thinking` they wait for the solver, and while `held` for the host. */
export type Activity = Overlay | { readonly kind: 'playing' | 'thinking' | 'paused' | 'held' };

/** The activity is never stored: it follows from the stops and from what is open. */
export function activityOf(parts: Pick<Parts, 'stops' | 'options' | 'interaction'>): Activity {
  const [stop] = stopsOf(parts);
  if (stop) return { kind: stop === 'hold' ? 'held' : 'paused' };
  const { overlay, isWaiting } = parts.interaction;
  return overlay ?? { kind: isWaiting ? 'thinking' : 'playing' };
}

export const isPausedOrHeld = ({ kind }: Activity): boolean => kind === 'paused' || kind === 'held';
