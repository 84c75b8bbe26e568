// A parent that focuses the frame focuses its window, where no key would reach the game.
import { game, ready } from './game.js';

export function takeFocusWithFrame(): void {
  const takeIdleFocus = (): void => {
    if (document.hasFocus() && document.activeElement === document.body) game.focus({ preventScroll: true });
  };
  // A click or Tab that enters the frame puts the focus somewhere by itself, just after this event.
  addEventListener('focus', () => setTimeout(takeIdleFocus));
  void ready.then(takeIdleFocus);
}
