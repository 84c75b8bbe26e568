// A parent that focuses the frame focuses its window, where no key would reach the game.
import { game, ready } from './game.js';

export function takeFocusWithFrame(): void {
  const takeIdleFocus = (): void => {
    if (document.hasFocus() && document.activeElement === document.body) game.focus({ preventScroll: true });
  };
  // A click or Tab that enters the frame puts the focus somewhere by itself, just after this event.
  addEventListener('focus', () => setTimeout(takeIdleFocus));
  void ready.then(takeIdleFocus);
  // WebKit lets a frame of another origin move its focus only once the player has used it, so the first key is passed on.
  addEventListener('keydown', (event) => {
    if (event.target !== document.body || event.key === 'Tab') return;
    takeIdleFocus();
    const focused = game.shadowRoot?.activeElement;
    if (focused?.dispatchEvent(new KeyboardEvent('keydown', event)) === false) event.preventDefault();
  });
}
