import { GapsError } from '../../engine/errors.js';
import type { Extras, GameEvent, GapsDetail } from './events.js';

/** Holds events back until the state is whole, and delivers them in order even when a listener acts in its turn. */
export class Outbox {
  #holding = false;
  readonly #queue: (() => void)[] = [];
  readonly #detail: () => GapsDetail | undefined;
  readonly #deliver: (event: GameEvent) => void;

  constructor(detail: () => GapsDetail | undefined, deliver: (event: GameEvent) => void) {
    this.#detail = detail;
    this.#deliver = deliver;
  }

  emit<Name extends keyof Extras>(name: Name, extra: Extras[Name]): void {
    const detailThen = this.#detail();
    this.#queue.push(() => {
      // An error at start-up is older than the first game, and tells of that one.
      const detail = detailThen ?? this.#detail();
      if (detail) this.#deliver({ name, detail: { ...detail, ...extra } } as GameEvent);
    });
  }

  /** Runs a task once the events that are waiting now have been delivered. */
  afterEvents(task: () => void): void {
    this.holdDuring(() => this.#queue.push(task));
  }

  report = ({ code, message }: GapsError): void => this.emit('error', { code, message });

  /** Bad input becomes an event. Any other error is a fault of ours, and is thrown on with its stack. */
  attempt<T>(change: () => T): T | undefined {
    try {
      return change();
    } catch (error) {
      if (!(error instanceof GapsError)) throw error;
      this.report(error);
      return undefined;
    }
  }

  /** Runs a change, and then delivers its events. */
  holdDuring<T>(change: () => T): T {
    if (this.#holding) return change();
    this.#holding = true;
    try {
      return change();
    } finally {
      this.#flush();
    }
  }

  #flush(): void {
    try {
      for (let next = this.#queue.shift(); next; next = this.#queue.shift()) next();
    } finally {
      this.#holding = false;
    }
  }
}
