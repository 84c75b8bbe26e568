// Shows a line of moves on the board without playing it: a finished game, or the solver's win.
// The game in play is untouched, so nothing here fires an event or counts in the statistics.
import { cardOf, REDEAL, type Move } from '../../engine/cards.js';
import { homeOf, positionsAlong, type Position } from '../../engine/rules.js';
import type { Chance } from '../../solver/last-chance.js';
import type { Widget } from '../widget.js';

const STEP_MS = 650;

export class Viewer {
  /** Empty while it is closed. */
  positions: Position[] = [];
  /** Cards home in each of them. */
  homes: number[] = [];
  /** The number of moves made in the position on show. */
  at = 0;
  /** Where a lost game turned. */
  chance?: Chance;
  #moves: readonly Move[] = [];
  #timer?: ReturnType<typeof setTimeout>;
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  get open(): boolean {
    return this.positions.length > 0;
  }

  get playing(): boolean {
    return !!this.#timer;
  }

  /** At the turning point: the move that was made, and one that would have kept the game alive. */
  get fork(): [made: Move, better: Move] | undefined {
    const { at, chance } = this;
    return this.open && at === chance?.count && this.#moves[at]
      ? [this.#moves[at], chance.line[0]]
      : undefined;
  }

  review(
    start: Position,
    moves: readonly Move[],
    chance?: Chance,
    at = Math.max(0, chance?.count ?? 0),
  ): void {
    this.positions = positionsAlong(start, moves);
    this.homes = this.positions.map(({ cells }) => homeOf(cells));
    this.#moves = moves;
    this.chance = chance;
    this.#widget.hinter.cancel();
    this.#widget.focus.request('[type=range]');
    this.seek(at);
  }

  watch(start: Position, moves: readonly Move[], line: readonly Move[]): void {
    this.review(start, [...moves, ...line], undefined, moves.length);
    this.toggle();
  }

  seek(at: number): void {
    const { voice, words } = this.#widget;
    this.#pause();
    this.at = at = Math.max(0, Math.min(this.#moves.length, at));
    const { chance, fork } = this;
    const name = (move: Move): string =>
      move === REDEAL
        ? words.say('aRedeal')
        : words.say(move[3] ? 'aTwo' : 'aMove', {
            card: words.card(cardOf(move)),
            line: voice.line,
            number: move[3],
          });
    if (fork)
      voice.note(chance?.proved ? 'forkProved' : 'forkUnknown', {
        made: name(fork[0]),
        better: name(fork[1]),
      });
    else if (at)
      voice.note('viewing', { count: at, total: this.#moves.length, move: name(this.#moves[at - 1]) });
    else
      voice.note(
        chance && chance.count < 0 ? (chance.proved ? 'chanceNever' : 'chanceUnknown') : 'viewingDeal',
      );
  }

  toggle = (): void => {
    const { playing, at } = this;
    this.seek(playing || at < this.#moves.length ? at : 0);
    if (!playing) this.#playOn();
  };

  close(): void {
    this.#pause();
    this.positions = [];
  }

  #playOn(): void {
    if (this.at === this.#moves.length) return;
    this.#timer = setTimeout(() => {
      this.seek(this.at + 1);
      this.#playOn();
    }, STEP_MS);
  }

  #pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
