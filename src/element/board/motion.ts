// Animation. The board is always drawn in its true state at once, and cards only appear to travel there,
// so no input ever waits for one.
import type { ReactiveController } from 'lit';
import type { Cells } from '../../engine/cards.js';
import type { GameEvent } from '../../game/store/events.js';
import type { State } from '../../game/store/state.js';
import type { Host } from '../page/connection.js';
import { windowOf } from '../page/window.js';
import { celebrate } from './celebration.js';
import { cardAt } from './cells.js';
import { offsetBetween, type Measured, type Point } from './geometry.js';

const SLIDE_MS = 220;
const DEAL_MS = 380;
/** From one card to the next, in a deal and when the last cards fly home. */
const DEAL_STAGGER_MS = 7;
const FINISH_STAGGER_MS = 45;
const SLOW_FACTOR = 2.5;
const EASING = 'cubic-bezier(.2,.8,.3,1)';

const translation = ({ x, y }: Point): string => `${x}px ${y}px`;

/** jsdom has no animations. */
const mayAnimate = (host: Host): boolean =>
  !!host.animate && !windowOf(host).matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Where a dragged card was let go, for its slide to start from. */
interface Drop {
  readonly index: number;
  readonly shift: Point;
}

export class Motion implements ReactiveController {
  /** The cells as last drawn. */
  #drawn?: Cells;
  #drop?: Drop;
  #justWon = false;
  #stopCelebrating?: () => void;
  readonly #host: Host;
  readonly #state: () => State;
  readonly #sizer: Measured;

  constructor(host: Host, state: () => State, sizer: Measured) {
    this.#host = host;
    this.#state = state;
    this.#sizer = sizer;
    host.addController(this);
  }

  hear({ name }: GameEvent): void {
    if (name !== 'deal' && name !== 'undo' && name !== 'win') return;
    this.#stopCelebrating?.();
    this.#justWon = name === 'win';
  }

  carry(index: number, shift: Point): void {
    const card = cardAt(this.#host, index);
    card?.getAnimations?.().forEach((animation) => animation.cancel());
    card?.classList.add('carried');
    card?.style.setProperty('translate', translation(shift));
  }

  letGo(index: number, shift: Point): void {
    const card = cardAt(this.#host, index);
    card?.classList.remove('carried');
    card?.style.removeProperty('translate');
    this.#drop = { index, shift };
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const { position, game, activity } = this.#state();
    const { cells } = position;
    const showsWin = game.status === 'won' && activity.kind === 'playing';
    if (!showsWin) this.#stopCelebrating?.();
    const [drawn, drop, justWon] = [this.#drawn, this.#drop, this.#justWon && showsWin];
    this.#drawn = cells;
    this.#drop = undefined;
    this.#justWon = false;
    // A board of another size has no cells in common with the last, so its cards come from nowhere.
    if (drawn?.length !== cells.length) return;
    if ((drawn === cells && !drop) || !mayAnimate(this.#host)) return;
    const slideMs = this.#slide(drawn, cells, drop, justWon);
    if (justWon) this.#stopCelebrating = celebrate(this.#host, this.#sizer.geometry, slideMs);
  }

  /** Returns the time until the last card has landed. */
  #slide(drawn: Cells, cells: Cells, drop: Drop | undefined, wins: boolean): number {
    const { geometry } = this.#sizer;
    const moved = [...cells.keys()].filter((index) => cells[index] && cells[index] !== drawn[index]);
    if (drop && cells[drop.index] === drawn[drop.index]) moved.push(drop.index);
    // On a won board, a card's column is its rank.
    if (wins) moved.sort((a, b) => (a % geometry.columns) - (b % geometry.columns));
    const pace = this.#state().settings.slowAnimation ? SLOW_FACTOR : 1;
    const areMany = moved.length > 2;
    const duration = pace * (areMany ? DEAL_MS : SLIDE_MS);
    const stagger = pace * (wins ? FINISH_STAGGER_MS : areMany ? DEAL_STAGGER_MS : 0);
    moved.forEach((index, order) => {
      const from = drawn.indexOf(cells[index]);
      const { x, y } = offsetBetween(geometry, index, from);
      const start = drop?.index === from ? { x: x + drop.shift.x, y: y + drop.shift.y } : { x, y };
      // A card that waits its turn lies under those that land on its cell.
      const frames = { translate: [translation(start), '0 0'], zIndex: [order && wins ? 0 : 3, 3] };
      const timing = { duration, delay: order * stagger, easing: EASING, fill: 'backwards' } as const;
      cardAt(this.#host, index)?.animate(frames, timing);
    });
    return duration + moved.length * stagger;
  }
}
