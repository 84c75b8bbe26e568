// Makes a button with `data-repeats` act again and again while it is held down, as a held key does.
import { whileConnected, type Host } from '../page/connection.js';
import { windowOf } from '../page/window.js';

const FIRST_MS = 450;
const NEXT_MS = 140;

export function repeatHeldButtons(host: Host): void {
  whileConnected(host, (signal) => {
    const view = windowOf(host);
    const root = host.shadowRoot as unknown as GlobalEventHandlers;
    let timer: number | undefined;
    let hasRepeated = false;

    function stop(): void {
      view.clearTimeout(timer);
      timer = undefined;
    }

    function repeat(button: HTMLElement): void {
      if (!button.isConnected || button.getAttribute('aria-disabled') === 'true') return;
      hasRepeated = true;
      timer = view.setTimeout(() => repeat(button), NEXT_MS);
      button.click();
    }

    function start({ target, button: mouseButton }: PointerEvent): void {
      stop();
      hasRepeated = false;
      const button = (target as Element).closest<HTMLElement>('[data-repeats]');
      if (!button || mouseButton) return;
      timer = view.setTimeout(() => repeat(button), FIRST_MS);
      for (const type of ['pointerup', 'pointercancel', 'pointerleave'])
        button.addEventListener(type, stop, { once: true, signal });
    }

    /** The click that ends the hold would be one more than the player saw. */
    function dropLastClick(event: MouseEvent): void {
      if (!event.detail || !hasRepeated) return;
      hasRepeated = false;
      event.stopPropagation();
    }

    root.addEventListener('pointerdown', start, { signal });
    root.addEventListener('click', dropLastClick, { signal, capture: true });
    root.addEventListener('contextmenu', (event) => timer && event.preventDefault(), { signal });
    view.addEventListener('blur', stop, { signal });
    signal.addEventListener('abort', stop);
  });
}
