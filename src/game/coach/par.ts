// A round's par: what a strong player, who sees no redeal, keeps from its opening. It is worked out while the round is played.
import { gameAfter, positionOf, setupOf, type Game } from '../../engine/game.js';
import { phrase } from '../../locales/phrase.js';
import type { Advice } from '../../solver/advise.js';
import { OFFERS, type Message } from '../messages/offers.js';
import { hasJustRedealt, roundAtHand } from '../play/rounds.js';
import type { Sitting } from '../play/sitting.js';
import type { Ports } from '../store/ports.js';
import { Prefetch } from '../store/prefetch.js';

const MOST_ROUNDS = 100;

const keyOf = (game: Game, start: number): string =>
  JSON.stringify([setupOf(game), game.moves.slice(0, start)]);

export class Pars {
  readonly #known = new Map<string, Advice | undefined>();
  readonly #next: Prefetch<Advice>;
  readonly #ask: Ports['askSolver'];

  constructor({ askSolver, whenIdle }: Pick<Ports, 'askSolver' | 'whenIdle'>, onPar: () => void) {
    this.#ask = askSolver;
    this.#next = new Prefetch(whenIdle, onPar);
  }

  /** Gives the par of the round that begins after `start` moves, once it is known. */
  of(game: Game, start: number): Advice | undefined {
    return this.#known.get(keyOf(game, start));
  }

  /** Starts work on the round at hand. Without a sitting, it stops that work. */
  prepare(sitting: Sitting | undefined): void {
    if (!sitting) return this.#next.stop();
    const { game } = sitting;
    const start = roundAtHand(sitting);
    if (this.of(game, start)) return;
    const key = keyOf(game, start);
    void this.#next.start(key, async (signal) => {
      const opening = positionOf(gameAfter(game, start));
      const advice = await this.#ask('par', [opening], signal, true);
      if (this.#known.size > MOST_ROUNDS) this.#known.clear();
      this.#known.set(key, advice);
      return advice;
    });
  }

  /** At the end of a round that was played, and not won. */
  messageFor(sitting: Sitting): Message | undefined {
    const { game } = sitting;
    const start = roundAtHand(sitting);
    const hasEnded = game.status === 'stuck' || game.status === 'lost' || hasJustRedealt(sitting);
    const par = hasEnded && start < game.moves.length && this.of(game, start);
    if (!par) return undefined;
    // A redeal may itself lay cards home.
    const { home } = hasJustRedealt(sitting) ? gameAfter(game, game.moves.length - 1) : game;
    return {
      phrases: [phrase('par', { count: home, par: par.home })],
      offers: par.home > home ? [OFFERS.parLine, OFFERS.retryRound] : [],
    };
  }
}
