// A beam search of one round. A level is a set of positions that are equally many moves from the start.
// Of all their children, the `width` with the most merit make the next level.
//
// It only makes allowed moves, so every line that it returns is real. But it drops positions, and tells
// them apart by a hash, so finding nothing proves nothing.
import { mix } from '../../engine/shuffle.js';
import { countCrowd, feeAfterMove, nodeFee } from './crowd.js';
import { boardScore, cardScore, STUCK, type Evaluation } from './evaluate.js';
import { isHopeless } from './hopeless.js';
import { borrow } from './memory.js';
import {
  cardsHome,
  copyNode,
  GAP,
  GAPS_WORD,
  HASH_WORD,
  KEPT_WORD,
  listMoves,
  MOST_MOVES,
  moveCard,
  movedCard,
  NODE_BYTES,
  NODE_WORDS,
  nodesIn,
  PAST_KINGS,
  playMove,
  SCORE_WORD,
  SLOT_OF,
  SLOTS,
  targetSlot,
  type Kept,
  type Nodes,
} from './node.js';
import { foundWin, type Findings, type Round } from './round.js';
import type { Task } from '../task.js';
import { linesTo, lineTo, linkFrom, moveOf, parentOf, START_LINK, type Link } from './trail.js';

export const MAX_WIDTH = 1 << 15;

const MAX_DEPTH = 240;
const NODES_PER_PAUSE = 512;
/** Up to this width, fees for crowding take more time than they save. */
const WIDEST_WITHOUT_FEES = 32;
/** Not 0, which is what an unused entry of `seen` holds. */
const START_HASH = 1;

// A candidate is a child that is scored but not built, since most are dropped. These are its words.
const LINK = 0;
const SCORE = 1;
const HASH = 2;
/** The whole evaluation, less the fee for crowding. */
const MERIT = 3;
const CANDIDATE_WORDS = 4;
/** Room for this many children of the average node. A level that has more loses the rest. */
const CANDIDATES_PER_NODE = 6;

/** Candidates that fall this far short of the best, or further, count as equally bad. */
const MAX_SHORTFALL = 1023;

interface Beam {
  readonly round: Round;
  readonly evaluation: Evaluation;
  readonly width: number;
  readonly chargesFees: boolean;
  /** Recent hashes. A newer one overwrites an older, which at worst repeats some work. */
  readonly seen: Int32Array;
  readonly trail: Int32Array;
  readonly candidates: Int32Array;
  readonly ends: Map<Kept, Link>;
  level: Nodes;
  /** Where the next level is built. */
  spare: Nodes;
  /** The trail index of the level's first node. */
  levelStart: number;
  levelSize: number;
  /** Words in use in `candidates`. */
  used: number;
  bestMerit: number;
  /** START_LINK until a win is found. */
  win: Link;
  complete: boolean;
}

const moves = new Uint8Array(MOST_MOVES);
const histogram = new Int32Array(MAX_SHORTFALL + 1);
/** A random word for each card in each slot. A move changes the hash by two of them (Zobrist hashing). */
let hashKeys: Int32Array;

function newBeam(round: Round, evaluation: Evaluation, width: number): Beam {
  hashKeys ??= new Int32Array(PAST_KINGS * SLOTS).map((_, index) => mix(index + 1));
  const [seen, trail, candidates, level, spare] = borrow(
    Math.min(width * 128, 1 << 20),
    width * MAX_DEPTH + 1,
    (width * CANDIDATES_PER_NODE + MOST_MOVES) * CANDIDATE_WORDS,
    width * NODE_WORDS,
    width * NODE_WORDS,
  );
  level.set(round.start.words);
  level[SCORE_WORD] = 0;
  level[HASH_WORD] = START_HASH;
  seen.fill(0);
  seen[START_HASH] = START_HASH;
  trail[0] = START_LINK;

  const ends = new Map<Kept, Link>();
  const { early, anchored } = round.rules;
  if (early || !listMoves(round.start.bytes, 0, anchored, moves)) ends.set(level[KEPT_WORD], START_LINK);
  return {
    round,
    evaluation,
    width,
    chargesFees: width > WIDEST_WITHOUT_FEES,
    seen,
    trail,
    candidates,
    ends,
    level: nodesIn(level),
    spare: nodesIn(spare),
    levelStart: 0,
    levelSize: 1,
    used: 0,
    bestMerit: STUCK,
    win: START_LINK,
    complete: true,
  };
}

/**
 * Makes candidates of the unseen children of the level's nodes from `first` up to `end`, and notes those
 * that win or may redeal. A child is scored by making its move in the parent and taking it back, which is
 * cheaper than a copy. This is the solver's innermost loop.
 */
function expand(beam: Beam, first: number, end: number, dropHopeless: boolean): void {
  const { evaluation, seen, candidates, ends, levelStart, chargesFees } = beam;
  const { bytes, words } = beam.level;
  const { mustWin, rules } = beam.round;
  const { anchored, early, total } = rules;
  const seenMask = seen.length - 1;
  let { used, bestMerit } = beam;
  for (let index = first; index < end; index++) {
    const node = index * NODE_BYTES;
    const word = index * NODE_WORDS;
    if (dropHopeless && isHopeless(bytes, node)) continue;
    const parentFee = chargesFees ? nodeFee(bytes, node) : 0;
    const parentKept = words[word + KEPT_WORD];
    const parentGaps = words[word + GAPS_WORD];

    for (let choice = listMoves(bytes, node, anchored, moves) - 1; choice >= 0; choice--) {
      const move = moves[choice];
      const card = movedCard(move);
      const from = bytes[node + SLOT_OF + card];
      const to = targetSlot(bytes, node, move);
      const hash = words[word + HASH_WORD] ^ hashKeys[card * SLOTS + from] ^ hashKeys[card * SLOTS + to];
      if (seen[hash & seenMask] === hash) continue;
      seen[hash & seenMask] = hash;

      // Make the move, and score the child.
      let score = words[word + SCORE_WORD] - cardScore(evaluation, bytes, node, card, from);
      moveCard(bytes, node, card, to);
      score += cardScore(evaluation, bytes, node, card, to);
      const board = boardScore(evaluation, bytes, node);
      const kept = words[word + KEPT_WORD];

      // Take it back: these are all the places that `moveCard` writes to.
      bytes[node + to] = GAP;
      bytes[node + from] = card;
      bytes[node + SLOT_OF + card] = from;
      words[word + KEPT_WORD] = parentKept;
      words[word + GAPS_WORD] = parentGaps;

      // With early redeals, a child whose runs are its parent's is an end that has been noted already.
      const link = linkFrom(levelStart + index, move);
      const stuck = board === STUCK;
      if (!mustWin && (early ? kept !== parentKept : stuck) && !ends.has(kept)) ends.set(kept, link);
      if (stuck) {
        if (cardsHome(kept) === total) beam.win = link;
      } else if (used === candidates.length) {
        beam.complete = false;
      } else {
        const merit = score + board - (chargesFees ? feeAfterMove(parentFee, card, from, to) : 0);
        candidates[used + LINK] = link;
        candidates[used + SCORE] = score;
        candidates[used + HASH] = hash;
        candidates[used + MERIT] = merit;
        used += CANDIDATE_WORDS;
        bestMerit = Math.max(bestMerit, merit);
      }
    }
  }
  beam.used = used;
  beam.bestMerit = bestMerit;
}

const shortfallOf = (bestMerit: number, merit: number): number => Math.min(bestMerit - merit, MAX_SHORTFALL);

/**
 * Which candidates fit into the width: all whose shortfall is below `cut`, and `ties` of those at it.
 * Merits are small whole numbers, so counting them finds that without a sort.
 */
function findCut({ candidates, used, bestMerit, width }: Beam): { cut: number; ties: number } {
  histogram.fill(0);
  for (let at = 0; at < used; at += CANDIDATE_WORDS)
    histogram[shortfallOf(bestMerit, candidates[at + MERIT])]++;
  let cut = 0;
  let ties = width;
  while (ties > histogram[cut]) ties -= histogram[cut++];
  return { cut, ties };
}

/** Builds the best candidates, and makes them the level. */
function advance(beam: Beam): void {
  const { candidates, used, bestMerit, level, spare, trail, levelStart, levelSize } = beam;
  let cut = MAX_SHORTFALL + 1;
  let ties = 0;
  if (used > beam.width * CANDIDATE_WORDS) {
    ({ cut, ties } = findCut(beam));
    beam.complete = false;
  }
  let size = 0;
  for (let at = 0; at < used; at += CANDIDATE_WORDS) {
    const shortfall = shortfallOf(bestMerit, candidates[at + MERIT]);
    if (shortfall > cut || (shortfall === cut && ties-- <= 0)) continue;
    const link = candidates[at + LINK];
    const word = size * NODE_WORDS;
    copyNode(level.words, (parentOf(link) - levelStart) * NODE_WORDS, spare.words, word);
    playMove(spare.bytes, size * NODE_BYTES, moveOf(link));
    spare.words[word + SCORE_WORD] = candidates[at + SCORE];
    spare.words[word + HASH_WORD] = candidates[at + HASH];
    trail[levelStart + levelSize + size] = link;
    size++;
  }
  beam.level = spare;
  beam.spare = level;
  beam.levelStart += levelSize;
  beam.levelSize = size;
  beam.used = 0;
  beam.bestMerit = STUCK;
}

/** `width` is a power of two. `watch` sees each level, which is how the fit gathers its examples. */
export function* beamSearch(
  round: Round,
  evaluation: Evaluation,
  width: number,
  watch?: (level: Nodes, size: number) => void,
): Task<Findings> {
  const beam = newBeam(round, evaluation, width);
  // The test for hopeless positions is costly, and their children are hopeless too, so it can wait.
  const levelsPerTest = width < 1024 ? 4 : 8;
  let sincePause = 0;
  for (let depth = 0; beam.levelSize && depth < MAX_DEPTH; depth++) {
    const size = beam.levelSize;
    watch?.(beam.level, size);
    if (beam.chargesFees) countCrowd(beam.level.bytes, size);
    for (let first = 0; first < size; first += NODES_PER_PAUSE) {
      const end = Math.min(size, first + NODES_PER_PAUSE);
      expand(beam, first, end, round.mustWin && depth % levelsPerTest === 0);
      if (beam.win !== START_LINK) return foundWin(lineTo(beam.trail, beam.win));
      sincePause += end - first;
      if (sincePause >= NODES_PER_PAUSE) {
        sincePause = 0;
        yield;
      }
    }
    advance(beam);
  }
  return { ends: linesTo(beam.trail, beam.ends), complete: beam.complete };
}
