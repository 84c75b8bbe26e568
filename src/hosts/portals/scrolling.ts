// Keeps the wheel and the keys from scrolling the portal's page around the game.

const SCROLLING_KEY = /^(Arrow|Page|Home$|End$| $)/;

const elementsOf = (event: Event): HTMLElement[] =>
  event.composedPath().filter((target): target is HTMLElement => target instanceof HTMLElement);

/** Whether a part of the game, such as the menu, still has room to scroll that way. */
function takesWheel(element: HTMLElement, { deltaY }: WheelEvent): boolean {
  const { scrollTop, scrollHeight, clientHeight } = element;
  const hasRoom = deltaY < 0 ? scrollTop > 0 : scrollTop + clientHeight < scrollHeight - 1;
  return hasRoom && !element.matches('html,body') && /auto|scroll/.test(getComputedStyle(element).overflowY);
}

export function stopScrolling(area: Window | HTMLElement, signal: AbortSignal): void {
  const target: GlobalEventHandlers = area;
  const onWheel = (event: WheelEvent): void => {
    // With Ctrl, the wheel zooms.
    if (!event.ctrlKey && !elementsOf(event).some((element) => takesWheel(element, event)))
      event.preventDefault();
  };
  // The keys that the game uses do not get this far.
  const onKey = (event: KeyboardEvent): void => {
    const controls = event.key === ' ' ? 'input,textarea,select,button' : 'input,textarea,select';
    if (SCROLLING_KEY.test(event.key) && !elementsOf(event)[0]?.matches(controls)) event.preventDefault();
  };
  target.addEventListener('wheel', onWheel, { signal, passive: false });
  target.addEventListener('keydown', onKey, { signal });
}
