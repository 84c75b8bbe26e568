import type { Move } from '../engine/cards.js';
import { positionsAlong, type Position } from '../engine/rules.js';
import type { Hint } from './events.js';

const MAX_POSITIONS = 5000;

const keyOf = ({ deal, mode, round, cells }: Position): string => [deal, mode, round, cells].join();

/** Remembers the solver's lines, so that any position along one gets its next step at once. */
export class Plans {
  readonly #steps = new Map<string, Hint>();

  at(position: Position): Hint | undefined {
    return this.#steps.get(keyOf(position));
  }

  /** A position that is known to win keeps its step, so following the steps can never come round again. */
  add(start: Position, line: readonly Move[], verdict: Hint['verdict']): void {
    if (this.#steps.size > MAX_POSITIONS) this.#steps.clear();
    const positions = positionsAlong(start, line);
    line.forEach((move, index) => {
      if (this.at(positions[index])?.verdict !== 'winnable')
        this.#steps.set(keyOf(positions[index]), { move, verdict });
    });
  }
}
