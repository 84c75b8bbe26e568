// The baselines that the solver is measured against, and the players that make test positions.
import { RULES } from '../../src/engine/modes.ts';
import { positionOf } from '../../src/engine/game.ts';
import { cardMoves, homeOf, mayRedeal, redealt, step, wanted } from '../../src/engine/rules.ts';
import {
  AT,
  homeIn,
  KEPT,
  keptCells,
  listMoves,
  moveCard,
  pack,
  slotFor,
  unpackMove,
} from '../../src/solver/node.ts';

/** Plain depth-first search with a table of seen positions, on the solver's own fast board. */
export function depthFirst(game, { timeMs }) {
  const deadline = performance.now() + timeMs;
  const position = positionOf(game);
  const { anchored, early, redeals } = RULES[game.mode];
  const seen = new Set();
  const moves = new Uint8Array(16);
  const stack = [{ node: pack(position.cells), round: game.round }];
  for (let count = 0; stack.length; count++) {
    if (count % 256 === 0 && performance.now() > deadline) return { verdict: 'unknown', line: [] };
    const here = stack.pop();
    const { round, node } = here;
    const key = String.fromCharCode(round, ...new Uint16Array(node.bytes.buffer, AT + 8, 24));
    if (seen.has(key)) continue;
    seen.add(key);
    if (homeIn(node.words[KEPT]) === 48) {
      const line = [];
      for (let at = here; at.parent; at = at.parent) line.push(at.move ? unpackMove(at.move) : 'redeal');
      return { verdict: 'winnable', line: line.reverse() };
    }
    const choices = listMoves(node.bytes, 0, anchored, moves);
    if (round <= redeals && (early || !choices)) {
      const { cells } = redealt({ ...position, round, cells: keptCells(node.words[KEPT]) });
      stack.push({ node: pack(cells), round: round + 1, parent: here });
    }
    for (const move of moves.subarray(0, choices)) {
      const words = node.words.slice();
      const bytes = new Uint8Array(words.buffer);
      moveCard(bytes, 0, move >> 2, slotFor(bytes, 0, move));
      stack.push({ node: { words, bytes }, round, parent: here, move });
    }
  }
  return { verdict: 'unwinnable', line: [] };
}

/** Plays to the end. It redeals only when stuck, and never moves a Two out of the left column. */
function playWith(game, pick) {
  const line = [];
  for (let position = positionOf(game); line.length < 5000; position = step(position, line.at(-1))) {
    const { cells } = position;
    const moves = cardMoves(position).filter(
      (move) => move[0] !== '2' || cells.indexOf(move.slice(0, 2)) % 13,
    );
    if (moves.length) line.push(pick(moves, position));
    else if (mayRedeal(position)) line.push('redeal');
    else break;
  }
  return line;
}

/** Extends a run when it can, and else makes the move that leaves most gaps alive. */
export const ruleOfThumb = (game) =>
  playWith(game, (moves, position) => {
    const scores = moves.map((move) => {
      const next = step(position, move);
      return 10 * homeOf(next.cells) + next.cells.filter((_, index) => wanted(next, index).length).length;
    });
    return moves[scores.indexOf(Math.max(...scores))];
  });

export const careless = (game, random) =>
  playWith(game, (moves) => moves[Math.floor(random() * moves.length)]);
