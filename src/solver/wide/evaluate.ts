// The wide beam's evaluation. As in `round/evaluate.ts`, most terms are kept in a running score, and only those of the
// gaps are counted afresh. It is for the board of 13 columns whose rows start with Twos.
import {
  cardScore,
  evaluationOf,
  liveGapsScore,
  runScore,
  STUCK,
  type Evaluation,
} from '../round/evaluate.js';
import {
  columnOf,
  FULL_RUN,
  GAP,
  GAP_SLOTS,
  GAPS,
  KING,
  ONE_RANK,
  SLOT_OF,
  SLOTS,
  suitOf,
  THREE,
  TWO,
  WALL,
} from '../round/node.js';
import { groupWeights } from '../round/terms.js';
import {
  FIRST_WAKERS_TERM,
  kingAndQueenTerm,
  ownRowTerm,
  rowStart,
  secondDistanceTerm,
  sleepFromTerm,
  sleepOffsetTerm,
  wakersOf,
  wantedFromTerm,
  wantedLeavesTerm,
  wantedOffsetTerm,
} from './terms.js';

// Its squares follow those of the shared evaluation, and are read at `first * SLOTS + second`.
const SQUARE = SLOTS * SLOTS;
/** By card and slot. */
const OWN_ROW = 5 * SQUARE;
/** By the lower card's slot and the higher one's. */
const SECOND_DISTANCE = 6 * SQUARE;
const KING_AND_QUEEN = 7 * SQUARE;
/** By the wanted card and the gap's slot. */
const WANTED = 8 * SQUARE;
/** By what lies on the left of the wanted card, and that card's slot. */
const SOURCE = 9 * SQUARE;

/** By the sleeping card and the slot of its gap, and by that card and its own slot. */
const SLEEP_OFFSET = 10 * SQUARE;
const SLEEP_FROM = 11 * SQUARE;
/** This group of weights is copied as it stands. */
const SLEEP_WAKERS = 12 * SQUARE;

/** `weights` has one for each term, by its number. */
export function wideEvaluationOf(weights: readonly number[]): Evaluation {
  const evaluation = new Int16Array(SLEEP_WAKERS + SLOTS);
  evaluation.set(weights.slice(FIRST_WAKERS_TERM), SLEEP_WAKERS);
  evaluation.set(evaluationOf(groupWeights(weights)));
  for (let first = 0; first < SLOTS; first++) {
    for (let second = 0; second < SLOTS; second++) {
      const pair = first * SLOTS + second;
      evaluation[OWN_ROW + pair] = weights[ownRowTerm(first, second)];
      evaluation[SECOND_DISTANCE + pair] = weights[secondDistanceTerm(first, second)];
      evaluation[KING_AND_QUEEN + pair] = weights[kingAndQueenTerm(first, second)];
      evaluation[WANTED + pair] = weights[wantedOffsetTerm(first, second)];
      evaluation[SLEEP_OFFSET + pair] = weights[sleepOffsetTerm(first, second)];
      evaluation[SLEEP_FROM + pair] = weights[sleepFromTerm(first, second)];
      evaluation[SOURCE + pair] = weights[wantedLeavesTerm(first)] + weights[wantedFromTerm(second)];
    }
  }
  return evaluation;
}

/** What a Two adds by starting a row: the cards of its suit there are now in their own row, and some may be a run. */
function startScore(
  evaluation: Evaluation,
  bytes: Uint8Array,
  node: number,
  two: number,
  start: number,
): number {
  let score = 0;
  for (let slot = start + 1; slot <= start + FULL_RUN; slot++) {
    const card = bytes[node + slot];
    if (card !== GAP && suitOf(card) === suitOf(two)) score += evaluation[OWN_ROW + card * SLOTS + slot];
  }
  return score + runGain(evaluation, bytes, node, two, start);
}

/** What a card adds by lying at the end of its row's run, with the cards that follow it there. */
function runGain(
  evaluation: Evaluation,
  bytes: Uint8Array,
  node: number,
  card: number,
  slot: number,
): number {
  const before = columnOf(slot);
  let more = 1;
  while (bytes[node + slot + more] === card + more * ONE_RANK) more++;
  return runScore(evaluation, before + more) - runScore(evaluation, before);
}

/** Whether all that lies left of a card's slot is a run that the card goes on with. */
function endsRun(bytes: Uint8Array, node: number, card: number, slot: number): boolean {
  while (card >= THREE && bytes[node + slot - 1] === card - ONE_RANK) {
    card -= ONE_RANK;
    slot--;
  }
  return card < THREE && bytes[node + slot - 1] === WALL;
}

/** What a card that has been lifted off the board would add by lying at `slot`, over a gap there. */
export function placeScore(
  evaluation: Evaluation,
  bytes: Uint8Array,
  node: number,
  card: number,
  slot: number,
): number {
  const own = node + SLOT_OF + card;
  let score = cardScore(evaluation, bytes, node, card, slot);
  if (card < KING - ONE_RANK) score += evaluation[SECOND_DISTANCE + slot * SLOTS + bytes[own + 2 * ONE_RANK]];
  else if (card < KING) score += evaluation[KING_AND_QUEEN + slot * SLOTS + bytes[own + ONE_RANK]];
  else score += evaluation[KING_AND_QUEEN + bytes[own - ONE_RANK] * SLOTS + slot];
  if (card < THREE) return columnOf(slot) ? score : score + startScore(evaluation, bytes, node, card, slot);
  if (card >= THREE + ONE_RANK)
    score += evaluation[SECOND_DISTANCE + bytes[own - 2 * ONE_RANK] * SLOTS + slot];
  if (bytes[node + rowStart(slot)] !== TWO + suitOf(card)) return score;
  score += evaluation[OWN_ROW + card * SLOTS + slot];
  return endsRun(bytes, node, card, slot) ? score + runGain(evaluation, bytes, node, card, slot) : score;
}

/** The weights of the gaps, or STUCK if none takes a card. */
export function gapsScore(evaluation: Evaluation, bytes: Uint8Array, node: number): number {
  let score = 0;
  let liveGaps = 0;
  for (let gap = 0; gap < GAPS; gap++) {
    const slot = bytes[node + GAP_SLOTS + gap];
    const left = bytes[node + slot - 1];
    if (left === GAP || left >= KING) continue;
    liveGaps++;
    if (left === WALL) continue;
    const wanted = left + ONE_RANK;
    const from = bytes[node + SLOT_OF + wanted];
    score +=
      evaluation[WANTED + wanted * SLOTS + slot] + evaluation[SOURCE + bytes[node + from - 1] * SLOTS + from];
  }
  return liveGaps ? score + liveGapsScore(evaluation, liveGaps) : STUCK;
}

/** What it adds that a card sleeps, though the gap at `slot` wants it. This is seldom above 0. */
export const sleepScore = (
  evaluation: Evaluation,
  bytes: Uint8Array,
  node: number,
  card: number,
  slot: number,
): number =>
  evaluation[SLEEP_OFFSET + card * SLOTS + slot] +
  evaluation[SLEEP_FROM + card * SLOTS + bytes[node + SLOT_OF + card]] +
  evaluation[SLEEP_WAKERS + wakersOf(bytes, node, card)];
