// How promising a position looks: the sum of the weights of its terms, computed without listing them.
//
// Most terms concern one card or a pair, so a move changes only those of the card that moved. Their sum is
// the running score, which `cardScore` keeps up to date. The few others are `boardScore`, counted afresh.
// The running score starts from 0 rather than the true sum, which shifts all positions of a search alike.
// Scores only order a beam: a bad one can cost a win, but never makes a verdict false.
import {
  GAP,
  GAP_SLOTS,
  GAPS,
  KING,
  ONE_RANK,
  RUN_TOPS,
  runLength,
  SLOT_OF,
  SLOTS,
  takesBefore,
  THREE,
  TWO,
  TWO_WAY,
  WALL,
} from './node.js';
import {
  chainLength,
  columnTerm,
  distanceTerm,
  followerTerm,
  listWeights,
  neighbourTerm,
  type Weights,
} from './terms.js';

/** The weights, laid out for look-up by cards and slots. One array is quicker to read than several. */
export type Evaluation = Int16Array;

// Where each part of it starts. The first four are squares, read at `first * SIDE + second`.
const SIDE = 64;
/** By card and slot: the card's weight for that column, less a gap's. */
const COLUMN = 0;
/** By card and slot. */
const FOLLOWER = SIDE * SIDE;
/** By the predecessor's slot and the card's. */
const DISTANCE = 2 * SIDE * SIDE;
/** By what lies on the left and on the right. */
const NEIGHBOUR = 3 * SIDE * SIDE;
/** These three are their groups of weights as they stand. */
const RUN = 4 * SIDE * SIDE;
const CHAIN = RUN + SIDE;
const LIVE_GAPS = CHAIN + SIDE;

/** `homeBonus` is added for each card home, on top of the weights. */
export function evaluationOf(weights: Weights, homeBonus = 0): Evaluation {
  const list = listWeights(weights);
  const weightOf = (term: number): number => list[term] ?? 0;
  const evaluation = new Int16Array(LIVE_GAPS + SIDE);
  // Pairs that no position holds get a meaningless entry, which is never read.
  for (let first = 0; first < SLOTS; first++) {
    for (let second = 0; second < SLOTS; second++) {
      const pair = first * SIDE + second;
      evaluation[COLUMN + pair] = weightOf(columnTerm(first, second)) - weightOf(columnTerm(GAP, second));
      evaluation[FOLLOWER + pair] = weightOf(followerTerm(first, second));
      // A successor that is struck from the deck has slot 0, and adds nothing.
      evaluation[DISTANCE + pair] = second && weightOf(distanceTerm(first, second));
      // An Ace weighs as the wall that it replaces.
      evaluation[NEIGHBOUR + pair] = weightOf(neighbourTerm(first && first < TWO ? WALL : first, second));
    }
  }
  evaluation.set(
    weights.run.map((weight, length) => weight + homeBonus * length),
    RUN,
  );
  evaluation.set(weights.chain, CHAIN);
  evaluation.set(weights.liveGaps, LIVE_GAPS);
  return evaluation;
}

/** The weight for where a card lies in relation to its predecessor. */
const pairScore = (evaluation: Evaluation, card: number, predecessorSlot: number, slot: number): number =>
  slot === predecessorSlot + 1
    ? evaluation[FOLLOWER + card * SIDE + slot]
    : evaluation[DISTANCE + predecessorSlot * SIDE + slot];

/**
 * What a card adds by lying at `slot`, over a gap there: for its column, its two neighbours, its predecessor
 * and its successor. A move changes the running score by this after it, less this before it.
 */
export function cardScore(
  evaluation: Evaluation,
  bytes: Uint8Array,
  node: number,
  card: number,
  slot: number,
): number {
  const afterLeft = NEIGHBOUR + bytes[node + slot - 1] * SIDE;
  const beforeRight = NEIGHBOUR + bytes[node + slot + 1];
  let score = evaluation[COLUMN + card * SIDE + slot];
  // GAP is 0, so each bare offset is the entry for a gap.
  score += evaluation[afterLeft + card] - evaluation[afterLeft];
  score += evaluation[beforeRight + card * SIDE] - evaluation[beforeRight];
  if (card >= THREE) score += pairScore(evaluation, card, bytes[node + SLOT_OF + card - ONE_RANK], slot);
  if (card < KING)
    score += pairScore(evaluation, card + ONE_RANK, slot, bytes[node + SLOT_OF + card + ONE_RANK]);
  return score;
}

export const STUCK = -1e9;

export const runScore = (evaluation: Evaluation, length: number): number => evaluation[RUN + length];

export const liveGapsScore = (evaluation: Evaluation, count: number): number => evaluation[LIVE_GAPS + count];

/** The weights for runs, chains and live gaps, or STUCK if no gap takes a card. */
export function boardScore(evaluation: Evaluation, bytes: Uint8Array, node: number): number {
  let score = 0;
  let liveGaps = 0;
  // There are as many rows as gaps, so one loop serves both.
  for (let i = 0; i < GAPS; i++) {
    const slot = bytes[node + GAP_SLOTS + i];
    const chain =
      chainLength(bytes, node, slot) || (bytes[node + TWO_WAY] && takesBefore(bytes, node, slot) ? 1 : 0);
    score += evaluation[CHAIN + chain] + evaluation[RUN + runLength(bytes[node + RUN_TOPS + i])];
    if (chain) liveGaps++;
  }
  return liveGaps ? score + evaluation[LIVE_GAPS + liveGaps] : STUCK;
}
