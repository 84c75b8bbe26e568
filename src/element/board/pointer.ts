// Mouse, touch and pen: tells taps from holds and drags, and carries the dragged card.
import type { ReactiveController } from 'lit';
import type { Game } from '../../engine/game.js';
import { movesAt } from '../../engine/rules.js';
import type { State } from '../../game/store/state.js';
import type { DoubleTaps } from '../frame/double-taps.js';
import { unreportedZoom } from '../page/ancestors.js';
import { find, whileConnected, type Host } from '../page/connection.js';
import { windowOf } from '../page/window.js';
import type { Send } from '../view.js';
import { indexOfTarget } from './cells.js';
import { offsetBetween, type Measured, type Point } from './geometry.js';
import { indexUnder, locate } from './locate.js';
import type { Motion } from './motion.js';
import { takesInput } from './preview.js';

interface Press {
  readonly id: number;
  readonly index: number;
  readonly game: Game;
  readonly since: number;
  /** Where a card that can move was taken. Any other cell can only be tapped or held. */
  readonly origin?: Point;
  /** It has lasted too long for a tap. */
  held?: boolean;
  /** How far the card has been carried. None until the press becomes a drag. */
  shift?: Point;
  /** It has been further than a shaky tap goes, wherever it is let go. */
  travelled?: boolean;
}

type Carrier = Pick<Motion, 'carry' | 'letGo'>;
type TapGuard = Pick<DoubleTaps, 'admit'>;

const HOLD_MS = 450;
const QUICK_MS = 400;
const DRAG_PX = 5;
/** A drag that never gets this far is a shaky tap. */
const WOBBLE_PX = 16;
/** In cells: a card let go this near its gap lands in it. */
const REACH = 0.75;

export class Pointer implements ReactiveController {
  #press?: Press;
  #zoom = 1;
  /** The click that ends a drag or a hold is no tap. */
  #isNoTap = false;
  readonly #host: Host;
  readonly #state: () => State;
  readonly #send: Send;
  readonly #sizer: Measured;
  readonly #motion: Carrier;
  readonly #taps: TapGuard;

  constructor(host: Host, state: () => State, send: Send, sizer: Measured, motion: Carrier, taps: TapGuard) {
    this.#host = host;
    this.#state = state;
    this.#send = send;
    this.#sizer = sizer;
    this.#motion = motion;
    this.#taps = taps;
    host.addController(this);
    whileConnected(host, (signal) => {
      host.ownerDocument.addEventListener('pointerdown', this.#dismissChoiceFromOutside, {
        signal,
        capture: true,
      });
      signal.addEventListener('abort', this.cancel);
    });
  }

  get isCarrying(): boolean {
    return !!this.#press?.shift;
  }

  /** The cell that is being held. */
  get held(): number | undefined {
    return this.#press?.held ? this.#press.index : undefined;
  }

  /** A card is put back when the game changes under it. */
  hostUpdate(): void {
    const state = this.#state();
    if (state.game !== this.#press?.game || !takesInput(state)) this.cancel();
  }

  down = (event: PointerEvent): void => {
    if (!event.isPrimary || event.button) return;
    this.cancel();
    this.#isNoTap = false;
    const index = indexOfTarget(event);
    const state = this.#state();
    if (index === undefined || !takesInput(state)) return;
    const cell = event.target as Element;
    const isMovable = cell.classList.contains('movable');
    if (isMovable) this.#zoom = unreportedZoom(find(this.#host, '.unseen')!);
    const origin = isMovable ? this.#locate(event) : undefined;
    const press = (this.#press = {
      id: event.pointerId,
      index,
      game: state.game,
      since: event.timeStamp,
      origin,
    });
    if (isMovable && event.isTrusted) cell.setPointerCapture(event.pointerId);
    windowOf(this.#host).setTimeout(() => this.#hold(press), HOLD_MS);
  };

  move = (event: PointerEvent): void => {
    const press = this.#press;
    if (press?.id !== event.pointerId || !press.origin) return;
    const { x, y } = this.#locate(event);
    const shift = { x: x - press.origin.x, y: y - press.origin.y };
    if (!press.shift && Math.hypot(shift.x, shift.y) < DRAG_PX) return;
    this.#isNoTap = true;
    press.shift = shift;
    press.travelled ||= Math.hypot(shift.x, shift.y) >= WOBBLE_PX;
    this.#motion.carry(press.index, shift);
  };

  up = (event: PointerEvent): void => {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const { index, shift, origin, travelled, since } = press;
    // On a busy page the timer may fire while a quick release is still waiting to be heard.
    const held = press.held && event.timeStamp - since > QUICK_MS;
    this.#isNoTap = !!(held || shift);
    this.cancel();
    if (!origin || !shift) return;
    if (travelled) {
      const to = this.#landingOf(index, origin, shift);
      if (to !== undefined && to !== index) this.#send({ type: 'drop', from: index, to });
    } else if (!held && this.#taps.admit(event)) this.#send({ type: 'tap', index });
  };

  /** Also hears the clicks that assistive technology sends. */
  click = (event: MouseEvent): void => {
    const index = indexOfTarget(event);
    if (index !== undefined && !(this.#isNoTap && event.detail)) this.#send({ type: 'tap', index });
    this.#isNoTap = false;
  };

  cancel = (): void => {
    const press = this.#press;
    this.#press = undefined;
    if (press?.shift) this.#motion.letGo(press.index, press.shift);
    if (press?.held) this.#host.requestUpdate();
  };

  /** A long touch would open the browser's menu. The right button makes no press, and still does. */
  contextMenu = (event: Event): void => {
    if (this.#press) event.preventDefault();
  };

  #hold(press: Press): void {
    if (press !== this.#press || press.travelled) return;
    press.held = this.#isNoTap = true;
    this.#host.requestUpdate();
  }

  #dismissChoiceFromOutside = (event: Event): void => {
    // Inside a closed shadow root the path is hidden, but the hover is not.
    const inside = event.composedPath().includes(this.#host) || this.#host.matches(':hover');
    if (!inside && this.#state().activity.kind === 'choosing') this.#send({ type: 'cancel' });
  };

  #locate({ clientX, clientY }: PointerEvent): Point {
    return locate(this.#host, this.#sizer.geometry, { x: clientX / this.#zoom, y: clientY / this.#zoom });
  }

  #lengthInCells({ x, y }: Point): number {
    const { cell } = this.#sizer.geometry;
    return Math.max(Math.abs(x) / cell.x, Math.abs(y) / cell.y);
  }

  /** The nearest within reach of the card's gaps and its own cell, or else the cell under the pointer. */
  #landingOf(index: number, origin: Point, shift: Point): number | undefined {
    const { geometry } = this.#sizer;
    const under = indexUnder(geometry, { x: origin.x + shift.x, y: origin.y + shift.y });
    const gaps = [...movesAt(this.#state().position, index).keys()];
    if (under !== undefined && gaps.includes(under)) return under;
    const distanceTo = (cell: number): number => {
      const { x, y } = offsetBetween(geometry, index, cell);
      return this.#lengthInCells({ x: x - shift.x, y: y - shift.y });
    };
    const [nearest] = [index, ...gaps].sort((a, b) => distanceTo(a) - distanceTo(b));
    return distanceTo(nearest) < REACH ? nearest : under;
  }
}
