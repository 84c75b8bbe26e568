import type { ReactiveController } from 'lit';
import type { State } from '../../game/store/state.js';
import type { Host } from '../page/connection.js';
import { windowOf } from '../page/window.js';

/** Most answers come so soon that saying "Thinking…" would only flicker. */
const QUICK_ANSWER_MS = 200;

/** Decides when to render: for each new state, and for each second on the clock. */
export class Redraw implements ReactiveController {
  #state?: State;
  #cancelTimer?: () => void;
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  follow(state: State): void {
    const beganThinking = state.activity.kind === 'thinking' && this.#state?.activity.kind === 'playing';
    this.#state = state;
    if (beganThinking) this.#renderIn(QUICK_ANSWER_MS);
    else this.#host.requestUpdate();
  }

  hostUpdated(): void {
    this.#cancelTimer?.();
    const state = this.#state;
    if (state?.clock.running && !state.options.noControls)
      this.#renderIn(1010 - (state.clock.elapsedMs % 1000));
  }

  #renderIn(ms: number): void {
    this.#cancelTimer?.();
    // The module's own window may be hidden behind a pop-up, and its timers slowed.
    const view = windowOf(this.#host);
    const timer = view.setTimeout(() => this.#host.requestUpdate(), ms);
    this.#cancelTimer = () => view.clearTimeout(timer);
  }
}
