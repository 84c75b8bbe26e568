// How the player stands with today's daily deal.
import { phrase, type Phrase } from '../../locales/phrase.js';
import { isDailyWin } from '../../storage/facts.js';
import type { Library } from '../../storage/library.js';
import { OFFERS, type Message } from '../messages/offers.js';
import { dailyStats } from '../stats/stats.js';
import type { Parts } from '../store/parts.js';
import { today } from './daily.js';

export interface Today {
  /** Since 1970. */
  readonly day: number;
  readonly won: boolean;
  readonly onTable: boolean;
  /** How long it is until the next. */
  readonly timeLeft: Phrase;
}

export function todayOf({ inPlay: { library, sitting } }: Pick<Parts, 'inPlay'>): Today {
  const day = today();
  const won = [...library.recent.games.values()].some(({ facts }) => facts.day === day && isDailyWin(facts));
  return { day, won, onTable: sitting.facts.day === day, timeLeft: timeToNextDaily() };
}

/** Greets a player who has just asked for today's daily. A puzzle needs the line for its goal. */
export function dailyWelcomeOf({
  inPlay,
  interaction,
}: Pick<Parts, 'inPlay' | 'interaction'>): Message | undefined {
  const isWelcome =
    interaction.cameForDaily && inPlay.sitting.facts.day === today() && inPlay.game.mode !== 'puzzle';
  return isWelcome ? { phrases: dailyNews(inPlay.library), offers: [OFFERS.calendar] } : undefined;
}

function timeToNextDaily(): Phrase {
  const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  return phrase('nextDaily', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** The streak, if there is one, and the time to the next daily. It reads the whole history. */
export function dailyNews(library: Library): Phrase[] {
  const { streak } = dailyStats(library.whole);
  return [...(streak ? [phrase('dailyStreak', { count: streak })] : []), timeToNextDaily()];
}
