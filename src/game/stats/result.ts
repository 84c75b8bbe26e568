// What a round or a game came to.
import { homeOf } from '../../engine/board.js';
import type { Game } from '../../engine/game.js';
import { positionsAlong } from '../../engine/rules.js';
import { keyFor, phrase, type Phrase } from '../../locales/phrase.js';
import { rivalAtEndOf } from '../challenge/rival.js';
import { openingOf } from '../coach/coach.js';
import { praiseOf } from '../coach/progress.js';
import { dailyNews } from '../dealing/today.js';
import type { Screen } from '../host/public-state.js';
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
  /** The game of the friend who sent the challenge. */
  readonly rival?: Game;
  /** The round's targets were not yet known when it ended. They may have arrived since. */
  readonly hasLateTargets: boolean;
  /** What the game says of the targets that were reached. */
  readonly praise: readonly Phrase[];
  /** Records and streaks. */
  readonly news: readonly Phrase[];
}

export const homeByRound = (game: Game): number[] =>
  positionsAlong(openingOf(game), game.moves)
    .filter(({ round }, index, all) => round !== all[index + 1]?.round)
    .map(({ cells }) => homeOf(cells));

function newsOf(parts: Pick<Parts, 'inPlay'>): Phrase[] {
  const { library, sitting, today } = parts.inPlay;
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
  if (facts.day === today) return [...news, ...dailyNews(parts)];
  const { streak } = currentStats(library.whole, today)[game.mode];
  return streak > 1 && game.mode !== 'puzzle' ? [...news, phrase('winStreak', { count: streak })] : news;
}

type Needs = Pick<Parts, 'inPlay' | 'interaction' | 'options' | 'stops'>;

/** Whether a round or a game has ended, and the player has not put its card away. */
function isAtEnding({ inPlay: { sitting }, interaction }: Needs): boolean {
  const isPlayed = sitting.game.moves.length > 0 || sitting.isResigned;
  return sitting.outcome !== 'playing' && isPlayed && !interaction.resultClosed;
}

export function screenOf(parts: Needs): Screen {
  const { kind } = activityOf(parts);
  if (kind === 'reviewing') return 'review';
  if (kind === 'menu' || kind === 'paused' || kind === 'held') return kind;
  if (!isAtEnding(parts)) return 'table';
  return parts.inPlay.sitting.over ? 'result' : 'round-end';
}

/** Whether the card at the end of a round or a game is on show. */
export function hasResult(parts: Needs): boolean {
  const { kind } = activityOf(parts);
  return isAtEnding(parts) && kind !== 'reviewing' && kind !== 'paused' && !parts.options.values.noControls;
}

export function resultOf(parts: Needs & Pick<Parts, 'targets'>): Result | undefined {
  if (!hasResult(parts)) return undefined;
  const { over, game, facts } = parts.inPlay.sitting;
  const news = over ? newsOf(parts) : [];
  return {
    isFinal: over,
    rounds: homeByRound(game),
    hints: facts.hints,
    undos: facts.undos,
    rival: rivalAtEndOf(parts),
    stars: starsWon(parts.inPlay.sitting),
    hasLateTargets: parts.interaction.hasLateTargets,
    praise: praiseOf(parts),
    news: news.filter(({ key }) => key !== 'recordScore' || settingsOf(parts).showScore),
  };
}
