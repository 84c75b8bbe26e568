// A round's three targets: the cards that players who look a few moves ahead bring home from the same opening.
// They are worked out in the background, once the round has begun.
import { gameAfter, positionOf, setupOf, type Game } from '../../engine/game.js';
import type { Ports } from '../store/ports.js';
import { Prefetch } from '../store/prefetch.js';

export const TARGET_COUNT = 3;
const MOST_ROUNDS = 100;

export interface RoundTargets {
  /** The cards that were home as the round began. */
  readonly start: number;
  /** Counts of cards home, rising. There are fewer than three only where fewer than three more cards can come home. */
  readonly counts: readonly number[];
}

/** Where players keep equally many cards, the widest step between the figures is halved to make another target. */
export function targetsFrom(start: number, kept: readonly number[]): RoundTargets {
  const counts = [...new Set(kept)].filter((count) => count > start).sort((a, b) => a - b);
  while (counts.length < TARGET_COUNT) {
    const steps = counts.map((count, index) => count - (counts[index - 1] ?? start));
    const widest = Math.max(...steps);
    if (widest < 2) break;
    const index = steps.indexOf(widest);
    counts.splice(index, 0, counts[index] - Math.floor(widest / 2));
  }
  return { start, counts };
}

/** Names the round that begins after `start` of a game's moves. */
export const roundKey = (game: Game, start: number): string =>
  JSON.stringify([setupOf(game), game.moves.slice(0, start)]);

export class Targets {
  readonly #known = new Map<string, RoundTargets>();
  readonly #next: Prefetch<RoundTargets>;
  readonly #ask: Ports['askSolver'];

  constructor({ askSolver, whenIdle }: Pick<Ports, 'askSolver' | 'whenIdle'>, onTargets: () => void) {
    this.#ask = askSolver;
    this.#next = new Prefetch(whenIdle, onTargets);
  }

  /** Gives the targets of the round that begins after `start` moves, once they are known. */
  of(game: Game, start: number): RoundTargets | undefined {
    return this.#known.get(roundKey(game, start));
  }

  /** Starts work on the round that begins after `start` moves. Without a game, it stops that work. */
  prepare(game: Game | undefined, start: number): void {
    if (!game) return this.#next.stop();
    if (this.of(game, start)) return;
    const key = roundKey(game, start);
    void this.#next.start(key, async (signal) => {
      const opening = gameAfter(game, start);
      const rounds = await this.#ask('lookAhead', [positionOf(opening)], signal, true);
      if (!rounds) return undefined;
      const targets = targetsFrom(
        opening.home,
        rounds.map(({ home }) => home),
      );
      if (this.#known.size > MOST_ROUNDS) this.#known.clear();
      this.#known.set(key, targets);
      return targets;
    });
  }
}
