// What a game came to.
import { homeOf } from '../../engine/board.js';
import type { Game } from '../../engine/game.js';
import { positionsAlong } from '../../engine/rules.js';
import { keyFor, phrase, type Phrase } from '../../locales/phrase.js';
import { openingOf } from '../coach/coach.js';
import { parOf } from '../coach/hints.js';
import { today } from '../dealing/daily.js';
import { dailyNews } from '../dealing/today.js';
import type { Allows, Offer } from '../messages/offers.js';
import { activityOf } from '../store/activity.js';
import type { Parts } from '../store/parts.js';
import { recordsOf } from './records.js';
import { currentStats } from './stats.js';

export interface Result {
  /** Cards home at the end of each round. */
  readonly rounds: readonly number[];
  readonly hints: number;
  readonly undos: number;
  /** Records, streaks and the last round's par. */
  readonly news: readonly Phrase[];
  /** What follows from the last round's par. */
  readonly offers: readonly Offer[];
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
  return streak > 1 ? [...news, phrase('winStreak', { count: streak })] : news;
}

/** Gives the result while it is on show, and otherwise nothing. */
export function resultOf(
  parts: Pick<Parts, 'inPlay' | 'interaction' | 'options' | 'stops' | 'pars'>,
  allows: Allows,
): Result | undefined {
  const activity = activityOf(parts);
  const { resultClosed } = parts.interaction;
  const { over, game, facts } = parts.inPlay.sitting;
  const isCovered = activity.kind === 'reviewing' || activity.kind === 'paused';
  if (!over || !game.moves.length || resultClosed || isCovered || parts.options.values.noControls)
    return undefined;
  const { phrases = [], offers = [] } = parOf(parts) ?? {};
  return {
    rounds: homeByRound(game),
    hints: facts.hints,
    undos: facts.undos,
    news: [...newsOf(parts), ...phrases],
    offers: offers.filter(({ command }) => allows(command)),
  };
}
