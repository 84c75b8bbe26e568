// Statistics, derived from the facts of each game. A game counts as played at its first move and as won at its
// first win, whatever follows.
import { MODES, type Mode } from '../../engine/modes.js';
import type { PlayerData } from '../../storage/data.js';
import { endingsOf, isUnaided } from '../../storage/endings.js';
import { lastStampOf, type Facts } from '../../storage/facts.js';
import { blankModeTally, LOST, OPEN, SETTLED } from '../../storage/tally.js';
import type { DailyStats, DailyTally, ModeStats, ModeTally, Tally } from '../../storage/tally.js';

export type Stats = Record<Mode, ModeStats> & { daily: DailyStats };

const lower = (a: number | null, b: number | null): number | null =>
  a === null || b === null ? (a ?? b) : Math.min(a, b);

/**
 * Format 1's totals do not say which games they count, and one player's saves mostly count the same ones.
 * So each figure is the best of them, never a sum, and the streak is that of the one that had come furthest.
 */
export function formerTotals({ formerTallies }: PlayerData, mode: Mode): ModeTally {
  return formerTallies
    .flatMap((tally) => tally[mode] ?? [])
    .sort((a, b) => a.played - b.played || a.won - b.won || a.latest - b.latest)
    .reduce(
      (best, next) => ({
        ...next,
        won: Math.max(best.won, next.won),
        bestStreak: Math.max(best.bestStreak, next.bestStreak),
        bestMs: lower(best.bestMs, next.bestMs),
        fewestMoves: lower(best.fewestMoves, next.fewestMoves),
        unaided: Math.max(best.unaided, next.unaided),
      }),
      blankModeTally(),
    );
}

/** A game that was won on two devices counts once, with the best of both wins. */
function countWin(tally: ModeTally, facts: Facts): void {
  const wins = endingsOf(facts);
  tally.won++;
  tally.bestStreak = Math.max(tally.bestStreak, ++tally.streak);
  if (wins.some(isUnaided)) tally.unaided++;
  for (const { elapsedMs, moves } of facts.layout ? [] : wins) {
    tally.bestMs = lower(tally.bestMs, elapsedMs);
    tally.fewestMoves = lower(tally.fewestMoves, moves);
  }
}

/** Games count in the order in which they ended. An open one stands where it began, and breaks a streak once a later one has. */
function modeTally(former: ModeTally, games: readonly Facts[]): ModeTally {
  const counted = games
    .filter((facts) => facts.inherited !== 'won' && lastStampOf(facts))
    .sort((a, b) => lastStampOf(a) - lastStampOf(b) || (a.id < b.id ? -1 : 1));
  const lastStart = counted.reduce((latest, { startedAt = 0 }) => Math.max(latest, startedAt), 0);
  const tally = { ...former };
  // The game that format 1 had left open or lost can only mend its streak by being the next to end.
  if (former.latest !== SETTLED && counted.length) tally.latest = counted[0].inherited ? OPEN : LOST;
  for (const facts of counted) {
    const { ending, inherited, startedAt = 0 } = facts;
    if (!inherited) tally.played++;
    if (tally.latest === LOST || (!ending && startedAt < lastStart)) tally.streak = 0;
    if (ending?.away === 0) countWin(tally, facts);
    if (ending) tally.latest = ending.away ? LOST : SETTLED;
    else tally.latest = OPEN;
  }
  return { ...tally, played: Math.max(tally.played, tally.won) };
}

/** Keeps a damaged figure from making endless work. */
const LONGEST_FORMER_STREAK = 10_000;

export const factsIn = ({ games }: PlayerData): Facts[] => [...games.values()].map(({ facts }) => facts);

/** The days whose daily these games have won, in any mode, and those of format 1's streaks. */
export function daysWon({ formerTallies }: PlayerData, games: readonly Facts[]): Set<number> {
  const days = new Set(
    games.flatMap(({ day, ending }) => (day !== undefined && ending?.away === 0 ? day : [])),
  );
  for (const { daily } of formerTallies)
    for (let back = 0; back < Math.min(daily.streak, LONGEST_FORMER_STREAK); back++)
      days.add(daily.lastDay - back);
  return days;
}

/** The latest streak is the last that began by tomorrow, which a host's date may be. A later day was won under a wrong clock. */
function dailyTally(data: PlayerData, currentDay: number): DailyTally {
  const days = daysWon(
    data,
    factsIn(data).filter(({ archived }) => !archived),
  );
  const tally = {
    streak: 0,
    bestStreak: Math.max(0, ...data.formerTallies.map(({ daily }) => daily.bestStreak)),
    lastDay: 0,
  };
  let length = 0;
  for (const day of [...days].sort((a, b) => a - b)) {
    length = days.has(day - 1) ? length + 1 : 1;
    tally.bestStreak = Math.max(tally.bestStreak, length);
    if (day - length <= currentDay) Object.assign(tally, { streak: length, lastDay: day });
  }
  return tally;
}

export function tallyOfMode(data: PlayerData, mode: Mode): ModeTally {
  const games = factsIn(data).filter((facts) => facts.mode === mode);
  const tally = modeTally(formerTotals(data, mode), games);
  return { ...tally, bestStreak: Math.max(tally.bestStreak, data.bestStreaks[mode] ?? 0) };
}

export const tallyOf = (data: PlayerData, currentDay: number): Tally =>
  ({
    ...Object.fromEntries(MODES.map((mode) => [mode, tallyOfMode(data, mode)])),
    daily: dailyTally(data, currentDay),
  }) as Tally;

export function dailyStats(data: PlayerData, today: number): DailyStats {
  const { lastDay, ...daily } = dailyTally(data, today);
  return { ...daily, streak: lastDay < today - 1 ? 0 : daily.streak };
}

export function currentStats(data: PlayerData, today: number): Stats {
  const stats = { daily: dailyStats(data, today) } as Stats;
  for (const mode of MODES) {
    const { latest, ...figures } = tallyOfMode(data, mode);
    stats[mode] = { ...figures, streak: latest === LOST ? 0 : figures.streak };
  }
  return stats;
}
