// How the wide beam scores the children of a level. Only a win counts, so it need not follow the runs or note any end.
import { feeAfterMove, nodeFee } from '../round/crowd.js';
import { STUCK } from '../round/evaluate.js';
import { isHopeless } from '../round/hopeless.js';
import { CANDIDATE_WORDS, HASH, lineToChild, LINK, MERIT, SCORE, type Beam } from '../round/levels.js';
import {
  cardsHome,
  copyNode,
  GAP,
  GAP_SLOTS,
  HASH_WORD,
  KEPT_WORD,
  listMoves,
  MOST_MOVES,
  newNodes,
  NODE_BYTES,
  NODE_WORDS,
  playMove,
  SCORE_WORD,
  SLOT_OF,
  SLOTS,
  targetSlot,
} from '../round/node.js';
import { linkFrom } from '../round/trail.js';
import { gapsScore, placeScore } from './evaluate.js';

const moves = new Uint8Array(MOST_MOVES);
const child = newNodes(1);

/** Few children are stuck, so each of those can be built to see whether it is won. */
function isWonBy({ level, round }: Beam, word: number, move: number): boolean {
  copyNode(level.words, word, child.words, 0);
  playMove(child.bytes, 0, move);
  return cardsHome(child.words[KEPT_WORD]) === round.rules.total;
}

/** Makes candidates of the unseen children of the level's nodes from `first` up to `end`. */
export function expandWide(beam: Beam, first: number, end: number, dropHopeless: boolean): void {
  const { evaluation, seen, candidates, hashKeys } = beam;
  const { bytes, words } = beam.level;
  const { anchored } = beam.round.rules;
  const seenMask = seen.length - 1;
  let { used, bestMerit } = beam;
  for (let index = first; index < end; index++) {
    const node = index * NODE_BYTES;
    const word = index * NODE_WORDS;
    if (dropHopeless && isHopeless(bytes, node)) continue;
    const parentFee = nodeFee(words, word);

    for (let choice = listMoves(bytes, node, anchored, moves) - 1; choice >= 0; choice--) {
      const move = moves[choice];
      const card = move >> 2;
      const from = bytes[node + SLOT_OF + card];
      const to = targetSlot(bytes, node, move);
      const hash = words[word + HASH_WORD] ^ hashKeys[card * SLOTS + from] ^ hashKeys[card * SLOTS + to];
      if (seen[hash & seenMask] === hash) continue;
      seen[hash & seenMask] = hash;

      // Lift the card to score both of its places, put it down to score the gaps, and then take it back.
      bytes[node + from] = GAP;
      const gain =
        placeScore(evaluation, bytes, node, card, to) - placeScore(evaluation, bytes, node, card, from);
      let gap = node + GAP_SLOTS;
      while (bytes[gap] !== to) gap++;
      bytes[gap] = from;
      bytes[node + to] = card;
      bytes[node + SLOT_OF + card] = to;
      const gaps = gapsScore(evaluation, bytes, node);
      bytes[gap] = to;
      bytes[node + to] = GAP;
      bytes[node + from] = card;
      bytes[node + SLOT_OF + card] = from;

      if (gaps === STUCK) {
        if (isWonBy(beam, word, move)) beam.win = lineToChild(beam, linkFrom(index, move));
      } else if (used === candidates.length) {
        beam.complete = false;
      } else {
        const score = words[word + SCORE_WORD] + gain;
        const merit = score + gaps - feeAfterMove(parentFee, card, from, to);
        candidates[used + LINK] = linkFrom(index, move);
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
