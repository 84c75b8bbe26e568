// What the solver has settled about one deal, up to its next extra redeal. It spreads along a game: every position on
// the way to a win can be won, and every position after a lost one is lost.
import type { Move } from '../../engine/cards.js';

function sharedLength(a: readonly Move[], b: readonly Move[]): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export class Knowledge {
  /** Whole winning games. */
  readonly #wins: (readonly Move[])[] = [];
  /** Games that are proved lost after their last move. */
  readonly #losses: (readonly Move[])[] = [];

  /** The most of these moves after which a win is known, and that win; -1 if there is none. */
  lastWin(moves: readonly Move[]): { count: number; line: Move[] } {
    let best = { count: -1, line: [] as Move[] };
    for (const win of this.#wins) {
      const count = sharedLength(moves, win);
      if (count > best.count) best = { count, line: win.slice(count) };
    }
    return best;
  }

  /** The fewest of these moves after which the game is proved lost; infinite if it never is. */
  firstLoss(moves: readonly Move[]): number {
    const passed = this.#losses.filter((loss) => sharedLength(loss, moves) === loss.length);
    return Math.min(...passed.map(({ length }) => length));
  }

  addWin(win: readonly Move[]): void {
    if (this.lastWin(win).count < win.length) this.#wins.push(win);
  }

  addLoss(moves: readonly Move[]): void {
    if (this.firstLoss(moves) === Infinity) this.#losses.push(moves);
  }
}
