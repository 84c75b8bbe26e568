import {
  cardsHome,
  copyNode,
  GAP,
  KEPT_WORD,
  listMoves,
  MOST_MOVES,
  moveCard,
  movedCard,
  newNodes,
  playMove,
  targetSlot,
  TWO_WAY,
  type Nodes,
} from './node.js';
import type { Line, Round } from './round.js';

const moves = new Uint8Array(MOST_MOVES);

/** A move as `listMoves` has it with two-way moves, which anchor the Twos, or 0 if it is not allowed. */
function asListed(bytes: Uint8Array, move: number): number {
  for (let choice = listMoves(bytes, 0, true, moves) - 1; choice >= 0; choice--) {
    const listed = moves[choice];
    if (movedCard(listed) === movedCard(move) && targetSlot(bytes, 0, listed) === targetSlot(bytes, 0, move))
      return listed;
  }
  return 0;
}

/** Plays a line from the index `first` on, passing over moves that do not fit. Returns those that it played. */
function playWhatFits({ bytes }: Nodes, line: Line, first: number): Line {
  const played: Line = [];
  for (let index = first; index < line.length; index++) {
    const slot = targetSlot(bytes, 0, line[index]);
    if (bytes[slot] !== GAP) continue;
    const move = bytes[TWO_WAY] ? asListed(bytes, line[index]) : line[index];
    if (!move) continue;
    moveCard(bytes, 0, movedCard(move), slot);
    played.push(move);
  }
  return played;
}

/**
 * Strikes out every move that a round's line can do without, along with those that depended on it.
 *
 * Each move is left out in turn and the rest is played. The shorter line stands only if it wins, or keeps
 * the same runs and may redeal; the next round then opens as before. Its moves are allowed, because each
 * found a gap at its target. No anchored Two can come to move twice, because a line for that mode holds
 * at most one move of each. With two-way moves a gap is not enough, since the card may have come home or the
 * gap may lie in the left column, so each move is looked up.
 */
export function shorten({ start, rules }: Pick<Round, 'start' | 'rules'>, line: Line): Line {
  const { anchored, early, total } = rules;
  const before = newNodes(1);
  const trial = newNodes(1);
  trial.words.set(start.words);
  playWhatFits(trial, line, 0);
  const goal = trial.words[KEPT_WORD];

  function trialArrives(): boolean {
    const kept = trial.words[KEPT_WORD];
    if (cardsHome(kept) === total) return true;
    return kept === goal && (early || !listMoves(trial.bytes, 0, anchored, moves));
  }

  // Striking out a move can make an earlier one needless, so go over the line until it stays as it is.
  let lengthBefore;
  do {
    lengthBefore = line.length;
    before.words.set(start.words);
    for (let index = 0; index < line.length;) {
      copyNode(before.words, 0, trial.words, 0);
      const rest = playWhatFits(trial, line, index + 1);
      if (trialArrives()) line = [...line.slice(0, index), ...rest];
      else playMove(before.bytes, 0, line[index++]);
    }
  } while (line.length < lengthBefore);
  return line;
}
