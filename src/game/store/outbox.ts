import { GapsError } from '../../engine/errors.js';
import type { Game } from '../../engine/game.js';
import { detailOf, type Extras, type GameEvent } from './events.js';

/** Holds events back until the state is whole, and delivers them in order even when a listener acts in its turn. */
export class Outbox {
  #holding = false;
  readonly #queue: [name: keyof Extras, extra: object, game?: Game][] = [];
  readonly #gameInPlay: () => Game | undefined;
  readonly #deliver: (event: GameEvent) => void;

  constructor(gameInPlay: () => Game | undefined, deliver: (event: GameEvent) => void) {
    this.#gameInPlay = gameInPlay;
    this.#deliver = deliver;
  }

  emit<Name extends keyof Extras>(name: Name, extra: Extras[Name]): void {
    this.#queue.push([name, extra, this.#gameInPlay()]);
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
      for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
        // An error at start-up is older than the first game, and tells of that one.
        const [name, extra, game = this.#gameInPlay()] = next;
        if (game) this.#deliver({ name, detail: { ...detailOf(game), ...extra } } as GameEvent);
      }
    } finally {
      this.#holding = false;
    }
  }
}
