// What a round or a game came to.
import { homeOf } from '../../engine/board.js';
import type { Game } from '../../engine/game.js';
import { positionsAlong } from '../../engine/rules.js';
import { keyFor, phrase, type Phrase } from '../../locales/phrase.js';
import { openingOf } from '../coach/coach.js';
import { today } from '../dealing/daily.js';
import { dailyNews } from '../dealing/today.js';
import { starsWon } from '../puzzles/stars.js';
import { activityOf } from '../store/activity.js';
import { settingsOf, type Parts } from '../store/parts.js';
import { recordsOf } from './records.js';
import { currentStats } from './stats.js';

export interface Result {
  /** The game has ended, and not only a round of it. */
  readonly isFinal: boolean;
  /** Cards home at the end of each round. */
  readonly rounds: readonly number[];
  readonly hints: number;
  readonly undos: number;
  /** Those of a numbered puzzle that has been won. */
  readonly stars?: number;
  /** Records and streaks. */
  readonly news: readonly Phrase[];
}

export const homeByRound = (game: Game): number[] =>
  positionsAlong(openingOf(game), game.moves)
    .filter(({ round }, index, all) => round !== all[index + 1]?.round)
    .map(({ cells }) => homeOf(cells));

function newsOf({ inPlay: { library, sitting } }: Pick<Parts, 'inPlay'>): Phrase[] {
  const { game, facts } = sitting;
  const { ending } = facts;
  // The statistics know a game by its first win, which a game that was undone and ended again is not.
  if (ending?.moves !== game.moves.length || ending.away !== game.total - game.home) return [];
  // An ending that is repeated after an undo or a hint sets no record, whatever the first one did.
  const isAsItWas = ending.undos === facts.undos && ending.hints === facts.hints;
  const news = (isAsItWas ? recordsOf(library.whole, facts.id) : []).map((record) =>
    phrase(keyFor('record', record)),
  );
  if (game.status !== 'won') return news;
  if (facts.day === today()) return [...news, ...dailyNews(library)];
  const { streak } = currentStats(library.whole)[game.mode];
  return streak > 1 && game.mode !== 'puzzle' ? [...news, phrase('winStreak', { count: streak })] : news;
}

type Needs = Pick<Parts, 'inPlay' | 'interaction' | 'options' | 'stops'>;

/** Whether the card at the end of a round or a game is on show. */
export function hasResult(parts: Needs): boolean {
  const { kind } = activityOf(parts);
  const { status, moves } = parts.inPlay.game;
  const isPutAway = parts.interaction.resultClosed || kind === 'reviewing' || kind === 'paused';
  return status !== 'playing' && moves.length > 0 && !isPutAway && !parts.options.values.noControls;
}

export function resultOf(parts: Needs): Result | undefined {
  if (!hasResult(parts)) return undefined;
  const { over, game, facts } = parts.inPlay.sitting;
  const news = over ? newsOf(parts) : [];
  return {
    isFinal: over,
    rounds: homeByRound(game),
    hints: facts.hints,
    undos: facts.undos,
    stars: starsWon(parts.inPlay.sitting),
    news: news.filter(({ key }) => key !== 'recordScore' || settingsOf(parts).showScore),
  };
}
