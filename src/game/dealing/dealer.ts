// What New deal picks: only deals that are known to be winnable in the mode in play, and at once. Where that
// takes solving or grading, the next deal is found ahead of time, with the built-in deals to fall back on.
import { DAILY_DEALS, dealForMode } from '../../engine/daily.js';
import type { Setup } from '../../engine/game.js';
import type { DealtMode } from '../../engine/modes.js';
import { LAST_DEAL } from '../../engine/shuffle.js';
import type { Grade } from '../../solver/grade.js';
import type { Settings } from '../../storage/settings.js';
import type { Ports } from '../store/ports.js';
import { Prefetch } from '../store/prefetch.js';
import { PROVED_LOST, UNSETTLED } from '../tables/census.js';
import { DAILY_GRADES } from '../tables/daily-grades.js';

export interface Wish {
  readonly mode: DealtMode;
  readonly difficulty: Settings['difficulty'];
}

const VET_MS = 100;
const MOST_TRIES = 40;
/** New deal does not repeat any of this many latest deals. */
const REMEMBERED = 100;

const below = (count: number): number => Math.floor(Math.random() * count);

const randomDeal = (): number => 1 + below(LAST_DEAL);

/** The census covers two modes, because a line that wins in classic wins in relaxed too. */
const needsVetting = ({ mode, difficulty }: Wish): boolean =>
  difficulty !== 'any' || (mode !== 'classic' && mode !== 'relaxed');

/** The built-in deals that meet a wish. */
export const builtInDeals = ({ mode, difficulty }: Wish): readonly number[] =>
  DAILY_DEALS.filter((_, index) => difficulty === 'any' || DAILY_GRADES[mode][index] === difficulty[0]).map(
    (deal) => dealForMode(deal, mode),
  );

/** `vetted` is a deal that was solved and graded ahead of time, if there is one. */
export function pickDeal(wish: Wish, taken: readonly number[], vetted?: number): number {
  const barred = new Set([...taken, ...PROVED_LOST, ...UNSETTLED]);
  const isFree = (deal: number): boolean => !barred.has(deal);
  if (vetted && isFree(vetted)) return vetted;
  if (needsVetting(wish)) {
    const wished = builtInDeals(wish).filter(isFree);
    // With every deal of that grade taken, one of another grade is better than none.
    const free = wished.length ? wished : builtInDeals({ ...wish, difficulty: 'any' }).filter(isFree);
    return free[below(free.length)];
  }
  for (;;) {
    const deal = randomDeal();
    if (isFree(deal)) return deal;
  }
}

const wishKey = ({ mode, difficulty }: Wish): string => `${mode} ${difficulty}`;
const setupKey = ({ mode, deal }: Setup): string => `${mode} ${deal}`;

export class Dealer {
  #dealt: readonly number[] = [];
  readonly #next: Prefetch<number>;
  readonly #grade: Prefetch<Grade>;
  readonly #ask: Ports['askSolver'];

  constructor({ askSolver, whenIdle }: Pick<Ports, 'askSolver' | 'whenIdle'>, onGrade: () => void) {
    this.#ask = askSolver;
    this.#next = new Prefetch(whenIdle);
    this.#grade = new Prefetch(whenIdle, onGrade);
  }

  /** A number that is not `taken`. */
  take(wish: Wish, taken: readonly number[]): number {
    const vetted = this.#next.answerTo(wishKey(wish));
    this.#next.stop();
    const deal = pickDeal(wish, [...taken, ...this.#dealt], vetted);
    this.#dealt = [...this.#dealt, deal].slice(-REMEMBERED);
    return deal;
  }

  /** Starts to look for the next deal. Without a wish, it stops looking. */
  prepare(wish: Wish | undefined): void {
    if (wish && needsVetting(wish))
      void this.#next.start(wishKey(wish), (signal) => this.#find(wish, signal));
    else this.#next.stop();
  }

  /** Starts to grade a numbered deal. Without a setup, it stops grading. */
  startGrading(setup: (Setup & { readonly mode: DealtMode }) | undefined): void {
    if (!setup) return this.#grade.stop();
    const { deal, mode } = setup;
    void this.#grade.start(setupKey(setup), (signal) => this.#ask('grade', [deal, mode], signal, true));
  }

  gradeOf(setup: Setup): Grade | undefined {
    return this.#grade.answerTo(setupKey(setup));
  }

  async #find({ mode, difficulty }: Wish, signal: AbortSignal): Promise<number | undefined> {
    for (let tries = 0; tries < MOST_TRIES && !signal.aborted; tries++) {
      const deal = randomDeal();
      if (difficulty !== 'any' && difficulty !== (await this.#ask('grade', [deal, mode], signal, true)))
        continue;
      if (await this.#ask('vet', [deal, mode, VET_MS], signal, true)) return deal;
    }
    return undefined;
  }
}
