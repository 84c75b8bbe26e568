// What New deal picks: only deals that are known to be winnable in the mode in play, and at once.
import type { Mode } from '../engine/modes.js';
import { LAST_DEAL } from '../engine/shuffle.js';
import { CHOICES, type Settings } from './settings.js';
import { SURE_DEALS } from './sure-deals.js';
import { OPEN, PROVED_LOST } from './tables/census.js';
import grades from './tables/grades.js';

export type Wish = Pick<Settings, 'mode' | 'difficulty'>;

/** Relaxed has the grades of classic. */
export const GRADED_MODES: readonly Mode[] = ['classic', 'anchored', 'addiction', 'one-deal'];

const below = (count: number): number => Math.floor(Math.random() * count);

export const randomDeal = (): number => 1 + below(LAST_DEAL);

/** The census covers two modes, because a line that wins in classic wins in relaxed too. */
export const needsVetting = ({ mode, difficulty }: Wish): boolean =>
  difficulty !== 'any' || (mode !== 'classic' && mode !== 'relaxed');

/** The built-in deals that meet a wish: always more than a player can have unfinished. */
export function stockFor({ mode, difficulty }: Wish): readonly number[] {
  const place = 3 ** Math.max(0, GRADED_MODES.indexOf(mode));
  const gradeAt = (index: number): string =>
    CHOICES.difficulty[1 + (Math.floor((grades.charCodeAt(index) - 40) / place) % 3)];
  return SURE_DEALS.filter((_, index) => difficulty === 'any' || gradeAt(index) === difficulty);
}

/** `vetted` is a deal that was solved and graded ahead of time, if there is one. */
export function pickDeal(wish: Wish, taken: readonly number[], vetted?: number): number {
  const stock = needsVetting(wish) && stockFor(wish);
  for (let deal = vetted; ; deal = undefined) {
    deal ??= stock ? stock[below(stock.length)] : randomDeal();
    if (![...taken, ...PROVED_LOST, ...OPEN].includes(deal)) return deal;
  }
}
