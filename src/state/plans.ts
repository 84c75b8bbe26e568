import type { Move } from '../engine/cards.js';
import { positionsAlong, type Position } from '../engine/rules.js';
import type { Hint } from './events.js';

export interface Plan {
  readonly line: readonly Move[];
  readonly verdict: Hint['verdict'];
}

const MAX_POSITIONS = 5000;

const keyOf = ({ deal, mode, round, cells }: Position): string => [deal, mode, round, cells].join();

/** Remembers the solver's lines, so that any position along one gets the rest of it at once. */
export class Plans {
  readonly #steps = new Map<string, [plan: Plan, index: number]>();

  at(position: Position): Plan | undefined {
    const [plan, index] = this.#steps.get(keyOf(position)) ?? [];
    return plan && { ...plan, line: plan.line.slice(index) };
  }

  /** Every position on a new line follows it, so going from step to step can never come round again. */
  add(start: Position, plan: Plan): void {
    if (this.#steps.size > MAX_POSITIONS) this.#steps.clear();
    positionsAlong(start, plan.line)
      .slice(0, -1)
      .forEach((position, index) => this.#steps.set(keyOf(position), [plan, index]));
  }
}
