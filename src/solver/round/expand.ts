// How the usual beam scores the children of a level. It serves every mode, and any aim for the round.
import { feeAfterMove, nodeFee } from './crowd.js';
import { boardScore, cardScore, STUCK } from './evaluate.js';
import { isHopeless } from './hopeless.js';
import { CANDIDATE_WORDS, HASH, lineToChild, LINK, MERIT, SCORE, type Beam } from './levels.js';
import {
  cardsHome,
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
  SCORE_WORD,
  SLOT_OF,
  SLOTS,
  targetSlot,
} from './node.js';
import { linkFrom } from './trail.js';

const moves = new Uint8Array(MOST_MOVES);

/**
 * Makes candidates of the unseen children of the level's nodes from `first` up to `end`, and notes those
 * that win or may redeal. A child is scored by making its move in the parent and taking it back, which is
 * cheaper than a copy. This is the solver's innermost loop.
 */
export function expand(beam: Beam, first: number, end: number, dropHopeless: boolean): void {
  const { evaluation, seen, candidates, ends, hashKeys, chargesFees } = beam;
  const { bytes, words } = beam.level;
  const { mustWin, rules } = beam.round;
  const { anchored, early, total } = rules;
  const seenMask = seen.length - 1;
  let { used, bestMerit } = beam;
  for (let index = first; index < end; index++) {
    const node = index * NODE_BYTES;
    const word = index * NODE_WORDS;
    if (dropHopeless && isHopeless(bytes, node)) continue;
    const parentFee = chargesFees ? nodeFee(words, word) : 0;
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
      const link = linkFrom(index, move);
      const stuck = board === STUCK;
      if (!mustWin && (early ? kept !== parentKept : stuck) && !ends.has(kept))
        ends.set(kept, lineToChild(beam, link));
      if (stuck) {
        if (cardsHome(kept) === total) beam.win = lineToChild(beam, link);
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
