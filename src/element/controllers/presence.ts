// Runs the clock while the player can see the game, and redraws its face each second.
import type { Widget } from '../widget.js';

export class Presence {
  #connected = false;
  #tick?: ReturnType<typeof setTimeout>;
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  connect(signal: AbortSignal): void {
    const page = this.#widget.host.ownerDocument;
    const present = (connected: boolean) => (): void => {
      this.#connected = connected;
      this.check();
    };
    this.#connected = true;
    page.addEventListener('visibilitychange', () => this.check(), { signal });
    page.defaultView?.addEventListener('pagehide', present(false), { signal });
    page.defaultView?.addEventListener('pageshow', present(true), { signal });
    signal.addEventListener('abort', present(false));
  }

  check(): void {
    const widget = this.#widget;
    const { table, options, host } = widget;
    table.attend(this.#connected && !options.paused && !host.ownerDocument.hidden);
    const { clock } = table.session;
    clearTimeout(this.#tick);
    if (clock.running && !options.noControls) {
      this.#tick = setTimeout(() => widget.update(), 1010 - (clock.elapsedMs % 1000));
    }
  }
}
