// How the games of a mode have ended. Only numbered deals compare, since a custom layout may be all but won.
import { RULES, type DealtMode } from '../../engine/modes.js';
import { scoreOf } from '../../engine/score.js';
import type { PlayerData } from '../../storage/data.js';
import { endingsOf, type Ending } from '../../storage/endings.js';
import type { Facts } from '../../storage/facts.js';
import { factsIn } from './stats.js';

export interface EndedGame extends Ending {
  readonly facts: Facts;
  readonly home: number;
  readonly score: number;
  /** This is the ending that the game is known by. Any other counts only for records. */
  readonly isMain: boolean;
}

/** Latest first. Format 1 kept only totals, so the games that ended in it are not among them. */
export const endedGames = (data: PlayerData, mode: DealtMode): EndedGame[] =>
  factsIn(data)
    .filter((facts) => facts.mode === mode && !facts.layout)
    .flatMap((facts) =>
      endingsOf(facts).map((ending, index) => {
        const { moves, round, away } = ending;
        const home = RULES[mode].total - away;
        return { ...ending, facts, home, score: scoreOf(home, !away, moves, round), isMain: !index };
      }),
    )
    .sort((a, b) => b.at - a.at);

export interface Summary {
  /** How many games the figures are from. */
  readonly count: number;
  readonly figures: Readonly<Record<'bestScore' | 'averageScore' | 'bestHome' | 'averageHome', number>>;
  /** From round 1 to the last with a win. */
  readonly winsByRound: readonly number[];
  readonly recent: readonly EndedGame[];
}

/** Later rounds are counted with this one. */
export const LAST_ROUND_CHARTED = 5;
const RECENT_GAMES = 3;

/** Gives nothing until a game has ended. `hasWon` also covers the wins that format 1 kept only as a total. */
export function summaryOf(data: PlayerData, mode: DealtMode, hasWon: boolean): Summary | undefined {
  const endings = endedGames(data, mode);
  const results = endings.filter(({ isMain }) => isMain);
  const count = results.length;
  if (!count) return undefined;
  const best = (name: 'score' | 'home'): number =>
    endings.reduce((most, each) => Math.max(most, each[name]), 0);
  // Rounded down, so that all cards home means that every game was won.
  const average = (name: 'score' | 'home'): number =>
    Math.floor(results.reduce((sum, each) => sum + each[name], 0) / count);
  const wins: number[] = [];
  for (const { away, round } of results) {
    const index = Math.min(round, LAST_ROUND_CHARTED) - 1;
    if (!away) wins[index] = (wins[index] ?? 0) + 1;
  }
  return {
    count,
    figures: {
      bestScore: best('score'),
      averageScore: average('score'),
      bestHome: hasWon ? RULES[mode].total : best('home'),
      averageHome: average('home'),
    },
    winsByRound: Array.from(wins, (each = 0) => each),
    recent: results.slice(0, RECENT_GAMES),
  };
}
