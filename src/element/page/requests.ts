import type { GapsRequestEvent } from '../../game/store/events.js';

/** Asks the page whether an action may go ahead. Gives a promise if a listener wants time. */
export function askPage(host: EventTarget, detail: GapsRequestEvent['detail']): boolean | Promise<boolean> {
  const answers: Promise<boolean>[] = [];
  const event = new CustomEvent('gaps-request', { detail, bubbles: true, composed: true, cancelable: true });
  const waitUntil = (answer: unknown): void => {
    if (event.eventPhase === Event.NONE)
      throw new DOMException('Call waitUntil in the listener, before any await.', 'InvalidStateError');
    answers.push(
      Promise.resolve(answer).then(
        (value) => value !== false,
        () => false,
      ),
    );
  };
  if (!host.dispatchEvent(Object.assign(event, { waitUntil }))) return false;
  return !answers.length || Promise.all(answers).then((all) => all.every(Boolean));
}
