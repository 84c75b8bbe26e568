import type { Widget } from '../widget.js';

const STEPS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
  ['Home', [-13, 0]],
  ['End', [13, 0]],
  ['PageUp', [0, -13]],
  ['PageDown', [0, 13]],
]);

const clamp = (value: number, count: number): number => Math.max(0, Math.min(count - 1, value));

/** Returns what a key does, if anything. */
function actionFor(widget: Widget, event: KeyboardEvent): (() => unknown) | undefined {
  const { fit, focus, menu, taps, hinter, coach, viewer } = widget;
  const { key, repeat } = event;
  if (key === 'Escape') {
    if (menu.page) return menu.close;
    return coach.busy || viewer.open ? widget.interrupt : taps.choice && taps.dismiss;
  }
  // The menu holds every field, so typing is never taken for a command.
  if (menu.page) return undefined;

  const onCell = (event.composedPath()[0] as HTMLElement).dataset.index;
  const step = STEPS.get(key);
  if (step && onCell) {
    const { x, y } = fit.spot(focus.index);
    // After a click, WebKit would go on hiding the focus ring.
    return () =>
      focus.moveTo(fit.indexAt(clamp(x + step[0], fit.span.x), clamp(y + step[1], fit.span.y)), {
        focusVisible: true,
      });
  }
  if (onCell && (key === 'Enter' || key === ' ')) return () => repeat || taps.tap(focus.index);

  if (viewer.open) return undefined;

  // On a keyboard without Latin letters, go by where the key is.
  const letter = /^[^\p{ASCII}]$/u.test(key) ? event.code.replace('Key', '') : key.toUpperCase();
  if (letter === 'U') return widget.undo;
  if (letter === 'Y') return widget.redo;
  if (letter === 'H' && coach.enabled) return () => repeat || hinter.show();
  if (letter === 'R') return () => repeat || widget.redeal();
  if (letter === 'N') return () => repeat || widget.newDeal();
  return undefined;
}

export function listenToKeys(widget: Widget): void {
  widget.host.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || widget.options.paused) return;
    const action = actionFor(widget, event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
