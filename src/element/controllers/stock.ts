// Keeps the next deal ready, where that takes solving, so that New deal never has to wait.
import type { Mode } from '../../engine/modes.js';
import { ask } from '../../solver/client.js';
import { needsVetting, pickDeal, randomDeal } from '../../state/dealer.js';
import type { Widget } from '../widget.js';

const MOST_TRIES = 30;

export class Stock {
  #next?: { readonly mode: Mode; readonly stop: AbortController; deal?: number };
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  /** A number other than that of the game in play, or of any that would be resumed. */
  take(mode: Mode): number {
    const { session, shelf } = this.#widget.table;
    const taken = [session, ...shelf.entries].map((holder) => holder?.game.deal);
    const vetted = this.#next?.mode === mode ? this.#next.deal : undefined;
    this.cancel();
    return pickDeal(mode, taken, vetted);
  }

  cancel(): void {
    this.#next?.stop.abort();
    this.#next = undefined;
  }

  /** Called once a game is under way, so that a visitor who only looks costs the page nothing. */
  async refill(): Promise<void> {
    const { mode } = this.#widget.game;
    if (this.#next?.mode === mode) return;
    this.cancel();
    if (!needsVetting(mode) || !this.#widget.host.isConnected) return;
    const stop = new AbortController();
    const next = (this.#next = { mode, stop, deal: undefined as number | undefined });
    for (let tries = 0; tries < MOST_TRIES && !next.deal && !stop.signal.aborted; tries++) {
      const deal = randomDeal();
      if (await ask('vet', [deal, mode], stop.signal, true)) next.deal = deal;
    }
  }
}
