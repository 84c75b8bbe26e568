import type { Position } from '../../engine/board.js';
import { positionsAlong } from '../../engine/rules.js';
import type { Solution } from '../../solver/search.js';

const MAX_POSITIONS = 5000;

const keyOf = ({ deal, mode, round, cells }: Position): string => [deal, mode, round, cells].join();

/** Remembers the solver's lines, so that any position along one gets the rest of it at once. */
export class Plans {
  readonly #steps = new Map<string, [plan: Solution, index: number]>();
  /** The latest line is filed only when the next is asked for, which keeps that work off the first hint. */
  #unfiled?: [start: Position, plan: Solution];

  at(position: Position): Solution | undefined {
    if (this.#unfiled?.[0] === position) return this.#unfiled[1];
    this.#file();
    const [plan, index] = this.#steps.get(keyOf(position)) ?? [];
    return plan && { ...plan, line: plan.line.slice(index) };
  }

  add(start: Position, plan: Solution): void {
    this.#file();
    this.#unfiled = [start, plan];
  }

  /** Every position on a new line follows it, so going from step to step can never come round again. */
  #file(): void {
    if (!this.#unfiled) return;
    const [start, plan] = this.#unfiled;
    this.#unfiled = undefined;
    if (this.#steps.size > MAX_POSITIONS) this.#steps.clear();
    positionsAlong(start, plan.line.slice(0, -1)).forEach((position, index) =>
      this.#steps.set(keyOf(position), [plan, index]),
    );
  }
}
