// Stands in for a leaderboard, which takes one result a day from each player, whichever tab it comes from.
export interface Posted {
  readonly ending: 'win' | 'loss';
  readonly score: number;
}

const ENDINGS = ['win', 'loss'] as const;
const keyOf = (ending: Posted['ending'], day: string): string => `gaps-demo-${ending} ${day}`;

/** Where storage is blocked, a result lasts as long as the page. */
const postedHere = new Map<string, Posted>();

export function postedFor(day: string): Posted | undefined {
  try {
    const ending = ENDINGS.find((each) => localStorage.getItem(keyOf(each, day)) !== null);
    if (ending) return { ending, score: Number(localStorage.getItem(keyOf(ending, day))) };
  } catch {
    // Storage is blocked.
  }
  return postedHere.get(day);
}

export function post(day: string, result: Posted): void {
  postedHere.set(day, result);
  try {
    localStorage.setItem(keyOf(result.ending, day), String(result.score));
  } catch {
    // Storage is blocked.
  }
}
