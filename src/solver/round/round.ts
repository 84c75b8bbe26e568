// What a search of a single round is given, and what it returns.
import type { Rules } from '../../engine/modes.js';
import type { Kept, Nodes } from './node.js';

/** A list of packed moves. */
export type Line = number[];

export interface Round {
  readonly start: Nodes;
  readonly rules: Rules;
  /** Only a win counts, so hopeless positions are dropped and no other ends are wanted. */
  readonly mustWin: boolean;
}

export interface Findings {
  readonly win?: Line;
  /** For each set of runs that a redeal could keep, the shortest line found to it. */
  readonly ends: Map<Kept, Line>;
  /** No position was dropped for want of room. */
  readonly complete: boolean;
}

export const foundWin = (win: Line): Findings => ({ win, ends: new Map(), complete: false });
