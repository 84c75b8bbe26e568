// The search across rounds. A redeal depends only on the runs kept, so each round has few distinct
// openings. Beams look for a win from them, and find the openings of the next round on the way. Exhaustive
// searches take turns with them, with more room each time, and have the last word.
import { REDEAL, type Move } from '../engine/cards.js';
import { rulesOf } from '../engine/modes.js';
import type { Position } from '../engine/board.js';
import { redealt } from '../engine/dealing.js';
import { beamSearch, MAX_WIDTH } from './round/beam.js';
import { exhaustiveSearch, WORDS_PER_POSITION } from './round/exhaustive.js';
import { MOST_WORDS } from './round/memory.js';
import { cardsHome, keptCells, pack, unpackMove, type Kept } from './round/node.js';
import type { Findings, Line, Round } from './round/round.js';
import { shorten } from './round/shorten.js';
import type { Task } from './task.js';
import { MOST_LINKS } from './round/trail.js';
import { evaluationFor } from './round/weights.js';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

export interface Solution {
  readonly verdict: Verdict;
  readonly line: Move[];
}

export interface Limits {
  /** The most redeals that a line may take. */
  readonly redeals: number;
  /** Give up, without trying for a proof, rather than pass this width. */
  readonly maxWidth?: number;
  /** Multiplies the memory that a proof may use. */
  readonly memoryFactor?: number;
}

/** Where a round begins: the search's start, or the board after a redeal. */
interface Opening {
  readonly parent?: Opening;
  /** The parent's line that leads here. */
  readonly line: Line;
  /** Redeals from the start. */
  readonly redeals: number;
  readonly kept: Kept;
  readonly priority: number;
  /** Of the widest beam so far; infinite once a wider one would add nothing. */
  width: number;
  /** Of the largest exhaustive search so far; infinite once there will be no other. */
  capacity: number;
}

interface Tree {
  readonly start: Position;
  /** For each number of redeals that is allowed, from 0, the openings found so far. */
  readonly rounds: Map<Kept, Opening>[];
  readonly memoryFactor: number;
  size: number;
  /** No opening, and no position of an exhaustive search, has been dropped for want of room. */
  complete: boolean;
}

const MIN_WIDTH = 8;
const FIRST_WIDTH = 16;
/** In cards home. It buys shorter lines for a little time. */
const MOVE_COST = 0.4;
const MAX_OPENINGS = 10_000;
const FIRST_CAPACITY = 1024;
const CAPACITY_GROWTH = 4;
/** Most games are won by narrower passes, which proofs would only delay. */
const FIRST_WIDTH_WITH_PROOFS = 256;

const wantsBeam = ({ width }: Opening): boolean => width < Infinity;

/** The room for a proof. Its share of the time grows with the width, as a win by a beam gets less likely. */
const capacityEarned = ({ width }: Opening): number => width * Math.max(4, width / 1024);

const isExhausted = ({ capacity }: Opening): boolean => capacity === Infinity;

const openingsIn = ({ rounds }: Tree): Opening[] => rounds.flatMap((openings) => [...openings.values()]);

function roundOf({ start, rounds }: Tree, { redeals, kept }: Opening): Round {
  const position = redeals
    ? redealt({ ...start, round: start.round + redeals - 1, cells: keptCells(start, kept) })
    : start;
  return { start: pack(position), rules: rulesOf(start), mustWin: redeals === rounds.length - 1 };
}

/** The whole line from the search's start to an opening, and on through `line`. */
function lineThrough(tree: Tree, opening: Opening, line: Line): Move[] {
  const moves = shorten(roundOf(tree, opening), line).map(unpackMove);
  return opening.parent ? [...lineThrough(tree, opening.parent, opening.line), REDEAL, ...moves] : moves;
}

/** Makes an opening of each new end of the parent's round, if a redeal is left. */
function addOpenings(tree: Tree, parent: Opening, ends: Findings['ends']): void {
  const redeals = parent.redeals + 1;
  const openings = tree.rounds.at(redeals);
  if (!openings) return;
  for (const [kept, line] of ends) {
    if (openings.has(kept)) continue;
    if (++tree.size > MAX_OPENINGS * tree.memoryFactor) {
      tree.complete = false;
      return;
    }
    const priority = cardsHome(kept) - line.length * MOVE_COST;
    openings.set(kept, { parent, line, redeals, kept, priority, width: 0, capacity: 0 });
  }
}

/** The best opening gets the full width, the next two half of it, the next four a quarter, and so on. */
function widthFor(place: number, fullWidth: number): number {
  const halvings = 31 - Math.clz32(place + 1);
  return Math.min(MAX_WIDTH, fullWidth / 2 ** halvings);
}

/** Gives a beam to each opening that is due a wider one than it has had. Returns a win, if it finds one. */
function* beamPass(tree: Tree, fullWidth: number): Task<Move[] | undefined> {
  for (const openings of tree.rounds) {
    const bestFirst = [...openings.values()].filter(wantsBeam).sort((a, b) => b.priority - a.priority);
    for (const [place, opening] of bestFirst.entries()) {
      const width = widthFor(place, fullWidth);
      if (width < MIN_WIDTH) break;
      if (width <= opening.width) continue;
      const round = roundOf(tree, opening);
      const { win, ends, complete } = yield* beamSearch(
        round,
        evaluationFor(round.mustWin ? 'win' : 'keep'),
        width,
      );
      if (win) return lineThrough(tree, opening, win);
      opening.width = complete || width === MAX_WIDTH ? Infinity : width;
      addOpenings(tree, opening, ends);
      yield;
    }
  }
  return undefined;
}

/** Searches exhaustively from each opening whose beams have earned it more room. Returns a win, if it finds one. */
function* proofPass(tree: Tree): Task<Move[] | undefined> {
  const most = Math.min(MOST_LINKS, Math.floor((MOST_WORDS * tree.memoryFactor) / WORDS_PER_POSITION));
  for (const opening of openingsIn(tree)) {
    while (!isExhausted(opening)) {
      // It starts small: most rounds are, and clearing a large table for each would cost more than searching it.
      const capacity = Math.min(most, opening.capacity * CAPACITY_GROWTH || FIRST_CAPACITY);
      if (capacity > capacityEarned(opening)) break;
      const { win, ends, complete } = yield* exhaustiveSearch(roundOf(tree, opening), capacity);
      if (win) return lineThrough(tree, opening, win);
      opening.capacity = complete || capacity === most ? Infinity : capacity;
      if (complete) opening.width = Infinity;
      else if (capacity === most) tree.complete = false;
      addOpenings(tree, opening, ends);
      yield;
    }
  }
  return undefined;
}

/**
 * Runs ever wider passes of beams, each followed by a pass of proofs.
 *
 * "Unwinnable" rests on the proofs alone. If every opening has been searched exhaustively and nothing was
 * dropped, every end of those rounds is itself such an opening, and no line is left untried.
 */
export function* search(
  start: Position,
  { redeals, maxWidth = Infinity, memoryFactor = 1 }: Limits,
): Task<Solution> {
  const rounds = Array.from({ length: redeals + 1 }, () => new Map<Kept, Opening>());
  rounds[0].set(0, { line: [], redeals: 0, kept: 0, priority: 0, width: 0, capacity: 0 });
  const tree: Tree = { start, rounds, memoryFactor, size: 1, complete: true };
  const beamsAreDone = (): boolean => !openingsIn(tree).some(wantsBeam);

  // A lone round has no other openings to spread its work over, so its narrow beams grow faster.
  for (let width = FIRST_WIDTH; width <= maxWidth; width *= redeals || width > 1024 ? 2 : 4) {
    const beamWin = yield* beamPass(tree, width);
    if (beamWin) return { verdict: 'winnable', line: beamWin };
    if (maxWidth < Infinity) {
      if (beamsAreDone()) break;
      continue;
    }
    if (width < FIRST_WIDTH_WITH_PROOFS && !beamsAreDone()) continue;

    const proofWin = yield* proofPass(tree);
    if (proofWin) return { verdict: 'winnable', line: proofWin };
    if (beamsAreDone() && openingsIn(tree).every(isExhausted))
      return { verdict: tree.complete ? 'unwinnable' : 'unknown', line: [] };
  }
  return { verdict: 'unknown', line: [] };
}
