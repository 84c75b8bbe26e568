import type { Move } from '../../src/engine/cards.js';
import { positionOf } from '../../src/engine/game.js';
import { RULES } from '../../src/engine/modes.js';
import { redealt } from '../../src/engine/dealing.js';
import type { Game, Solution } from '../../src/headless.js';
import {
  cardsHome,
  KEPT_WORD,
  keptCells,
  listMoves,
  moveCard,
  pack,
  SLOT_OF,
  targetSlot,
  TWO,
  unpackMove,
  type Nodes,
} from '../../src/solver/round/node.js';

interface Step {
  readonly node: Nodes;
  readonly round: number;
  readonly parent?: Step;
  /** Packed. A redeal has none. */
  readonly move?: number;
}

/** Plain depth-first search with a table of seen positions, on the solver's own fast board. */
export function depthFirst(game: Game, { timeMs }: { timeMs: number }): Solution {
  const deadline = performance.now() + timeMs;
  const position = positionOf(game);
  const { anchored, early, redeals } = RULES[game.mode];
  const seen = new Set<string>();
  const moves = new Uint8Array(16);
  const stack: Step[] = [{ node: pack(position), round: game.round }];
  for (let count = 0; stack.length; count++) {
    if (count % 256 === 0 && performance.now() > deadline) return { verdict: 'unknown', line: [] };
    const here = stack.pop()!;
    const { round, node } = here;
    const key = String.fromCharCode(round, ...new Uint16Array(node.bytes.buffer, SLOT_OF + TWO, 24));
    if (seen.has(key)) continue;
    seen.add(key);
    if (cardsHome(node.words[KEPT_WORD]) === 48) {
      const line: Move[] = [];
      for (let at = here; at.parent; at = at.parent) line.push(at.move ? unpackMove(at.move) : 'redeal');
      return { verdict: 'winnable', line: line.reverse() };
    }
    const choices = listMoves(node.bytes, 0, anchored, moves);
    if (round <= redeals && (early || !choices)) {
      const next = redealt({ ...position, round, cells: keptCells(position, node.words[KEPT_WORD]) });
      stack.push({ node: pack(next), round: round + 1, parent: here });
    }
    for (const move of moves.subarray(0, choices)) {
      const words = node.words.slice();
      const bytes = new Uint8Array(words.buffer);
      moveCard(bytes, 0, move >> 2, targetSlot(bytes, 0, move));
      stack.push({ node: { words, bytes }, round, parent: here, move });
    }
  }
  return { verdict: 'unwinnable', line: [] };
}
