// How often players who do not think ahead win a puzzle.
import type { Position } from '../../../src/engine/board.js';
import { rulesOf } from '../../../src/engine/modes.js';
import {
  cardsHome,
  KEPT_WORD,
  listMoves,
  MOST_MOVES,
  newNodes,
  pack,
  playMove,
  type Nodes,
} from '../../../src/solver/round/node.js';
import { seeded } from '../../lib/numbers.js';

/** Twos can go to and fro for ever. */
const MOST_TURNS = 120;

const [moves, replies] = [new Uint8Array(MOST_MOVES), new Uint8Array(MOST_MOVES)];
const [game, trial] = [newNodes(1), newNodes(1)];

/** How much a player likes the position after a move. Among equals, chance decides. */
type Taste = (after: Nodes) => number;

const homeIn: Taste = ({ words }) => cardsHome(words[KEPT_WORD]);

const TASTES = {
  random: [(): number => 0],
  greedy: [homeIn, (after): number => 10 * homeIn(after) + listMoves(after.bytes, 0, true, replies)],
} satisfies Record<string, Taste[]>;

export type Player = keyof typeof TASTES;

function playOut(taste: Taste, keepsTwos: boolean, random: () => number): void {
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    let [best, bestWorth] = [0, -1];
    for (let choice = listMoves(game.bytes, 0, keepsTwos, moves) - 1; choice >= 0; choice--) {
      trial.words.set(game.words);
      playMove(trial.bytes, 0, moves[choice]);
      const worth = taste(trial) + random();
      if (worth > bestWorth) [best, bestWorth] = [moves[choice], worth];
    }
    if (!best) return;
    playMove(game.bytes, 0, best);
  }
}

/** The share of games won by the best of that kind of player, whether they leave a Two that starts a row or not. */
export function winRate(position: Position, player: Player, games: number): number {
  const start = pack(position);
  const random = seeded(1);
  const rateOf = (taste: Taste, keepsTwos: boolean): number => {
    let wins = 0;
    for (let count = 0; count < games; count++) {
      game.words.set(start.words);
      playOut(taste, keepsTwos, random);
      if (homeIn(game) === rulesOf(position).total) wins++;
    }
    return wins / games;
  };
  return Math.max(...TASTES[player].flatMap((taste) => [rateOf(taste, true), rateOf(taste, false)]));
}
