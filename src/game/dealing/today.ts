// How the player stands with today's daily deal.
import { phrase, type Phrase } from '../../locales/phrase.js';
import { isDailyWin } from '../../storage/facts.js';
import { OFFERS, type Message } from '../messages/offers.js';
import { dailyStats } from '../stats/stats.js';
import type { Parts } from '../store/parts.js';

export interface Today {
  /** Since 1970. */
  readonly day: number;
  readonly won: boolean;
  readonly onTable: boolean;
}

type Needs = Pick<Parts, 'inPlay'>;

export function todayOf({ inPlay: { library, sitting, today } }: Needs): Today {
  const won = [...library.recent.games.values()].some(
    ({ facts }) => facts.day === today && isDailyWin(facts),
  );
  return { day: today, won, onTable: sitting.facts.day === today };
}

/** Greets a player who has just asked for today's daily. A puzzle needs the line for its goal. */
export function dailyWelcomeOf(parts: Needs & Pick<Parts, 'interaction'>): Message | undefined {
  const { sitting, game, today } = parts.inPlay;
  const isWelcome = parts.interaction.cameForDaily && sitting.facts.day === today && game.mode !== 'puzzle';
  return isWelcome ? { phrases: dailyNews(parts), offers: [OFFERS.calendar] } : undefined;
}

export function timeToNextDaily({ inPlay }: Needs): Phrase {
  const minutes = inPlay.calendar.minutesLeftToday;
  return phrase('nextDaily', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** The streak, if there is one, and the time to the next daily. It reads the whole history. */
export function dailyNews(parts: Needs): Phrase[] {
  const { streak } = dailyStats(parts.inPlay.library.whole, parts.inPlay.today);
  return [...(streak ? [phrase('dailyStreak', { count: streak })] : []), timeToNextDaily(parts)];
}
