import { DEALT_MODES, RULES } from '../../engine/modes.js';
import { scoreOf } from '../../engine/score.js';
import type { PlayerData } from '../../storage/data.js';
import { isUnaided } from '../../storage/endings.js';
import { hasBeenWon } from '../../storage/facts.js';
import { endedGames } from './summary.js';
import { factsIn, formerTotals } from './stats.js';

export type RecordName = 'score' | 'time' | 'moves' | 'home';

/** There is something to beat, and the value is below all of it. */
function isLowest(value: number, others: readonly (number | null)[]): boolean {
  const known = others.filter((other) => other !== null);
  return known.length > 0 && known.every((other) => value < other);
}

/** The records of its mode that a game's ending set. A first game sets none, nor does a tie or a game with help. */
export function recordsOf(data: PlayerData, id: string): RecordName[] {
  const mode = DEALT_MODES.find((each) => each === data.games.get(id)?.facts.mode);
  if (!mode) return [];
  const results = endedGames(data, mode);
  const result = results.find(({ facts, isMain }) => facts.id === id && isMain);
  if (!result || !isUnaided(result)) return [];
  const others = results.filter((other) => other !== result);
  const wins = others.filter(({ away }) => !away);
  const { won, bestMs, fewestMoves } = formerTotals(data, mode);
  // Format 1 kept no scores, so a record has to beat the most that its shortest win can have had.
  const formerScore = fewestMoves && -scoreOf(RULES[mode].total, true, fewestMoves, 1);
  const hasWon = won || factsIn(data).some((facts) => facts.mode === mode && hasBeenWon(facts));
  const records = {
    score: !result.away && isLowest(-result.score, [formerScore, ...others.map(({ score }) => -score)]),
    time: !result.away && isLowest(result.elapsedMs, [bestMs, ...wins.map(({ elapsedMs }) => elapsedMs)]),
    moves: !result.away && isLowest(result.moves, [fewestMoves, ...wins.map(({ moves }) => moves)]),
    home:
      !hasWon &&
      isLowest(
        result.away,
        others.map(({ away }) => away),
      ),
  };
  return (Object.keys(records) as RecordName[]).filter((name) => records[name]);
}
