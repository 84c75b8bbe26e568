// Mouse, touch and pen: tells taps from drags, and carries the dragged card.
import type { Game } from '../../engine/game.js';
import { unreportedZoom } from '../page.js';
import type { Widget } from '../widget.js';
import type { Point } from './fit.js';
import { movesAt } from './taps.js';

interface Press {
  readonly id: number;
  readonly index: number;
  readonly origin: Point;
  /** How far the card has been carried. None until the press becomes a drag. */
  shift?: Point;
}

const DRAG_PX = 5;
const DOUBLE_CLICK_MS = 350;
/** In cells: a shorter drag is a shaky tap, and a card let go this near its gap lands in it. */
const WOBBLE = 0.3;
const REACH = 0.75;

export function cellIndex(event: Event): number | undefined {
  const index = (event.target as Element).closest<HTMLElement>('[data-index]')?.dataset.index;
  return index ? Number(index) : undefined;
}

export class Pointer {
  #press?: Press;
  #zoom = 1;
  /** The click that ends a drag is no tap. */
  #dragged = false;
  #lastTap?: { readonly index: number; readonly at: number; readonly game: Game };
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  /** In the board's own pixels, whatever scale, zoom or scroll lies between it and the screen. */
  #locate(event: PointerEvent): Point {
    const { size, span } = this.#widget.fit;
    const box = this.#widget.find('.board')!.getBoundingClientRect();
    return {
      x: ((event.clientX / this.#zoom - box.left) / box.width) * span.x * size.x,
      y: ((event.clientY / this.#zoom - box.top) / box.height) * span.y * size.y,
    };
  }

  down = (event: PointerEvent): void => {
    if (!event.isPrimary || event.button) return;
    this.cancel();
    this.#dragged = false;
    const index = cellIndex(event);
    const cell = event.target as Element;
    if (index === undefined || !cell.classList.contains('movable')) return;
    this.#zoom = unreportedZoom(this.#widget.find('.unseen')!);
    this.#press = { id: event.pointerId, index, origin: this.#locate(event) };
    if (event.isTrusted) cell.setPointerCapture(event.pointerId);
  };

  move = (event: PointerEvent): void => {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const { x, y } = this.#locate(event);
    const shift = { x: x - press.origin.x, y: y - press.origin.y };
    if (!press.shift && Math.hypot(shift.x, shift.y) < DRAG_PX) return;
    this.#dragged = true;
    press.shift = shift;
    this.#widget.motion.carry(press.index, shift);
  };

  up = (event: PointerEvent): void => {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const widget = this.#widget;
    const { index, shift, origin } = press;
    this.#press = undefined;
    if (!shift) return;
    const { size } = widget.fit;
    const cellsBetween = (a: Point, b: Point): number =>
      Math.max(Math.abs(a.x - b.x) / size.x, Math.abs(a.y - b.y) / size.y);
    const under = widget.fit.indexAt(
      Math.floor((origin.x + shift.x) / size.x),
      Math.floor((origin.y + shift.y) / size.y),
    );
    const [nearest] = [...movesAt(widget.position, index)]
      .map(([gap, move]) => ({ gap, move, distance: cellsBetween(shift, widget.fit.offset(index, gap)) }))
      .filter(({ gap, distance }) => distance < (gap === under ? 1 : REACH))
      .sort((a, b) => a.distance - b.distance);

    widget.motion.letGo(index, shift);
    if (cellsBetween(shift, { x: 0, y: 0 }) < WOBBLE) this.#tap(index, event);
    else if (nearest) widget.play(nearest.move);
  };

  /** Also hears the clicks that assistive technology sends. */
  click = (event: MouseEvent): void => {
    const index = cellIndex(event);
    if (index !== undefined && !(this.#dragged && event.detail)) this.#tap(index, event);
    this.#dragged = false;
  };

  cancel = (): void => {
    const press = this.#press;
    this.#press = undefined;
    if (press?.shift) this.#widget.motion.letGo(press.index, press.shift);
  };

  /** The second half of a double click would land on what the first left behind, so it is dropped. */
  #tap(index: number, { timeStamp, detail }: UIEvent): void {
    const widget = this.#widget;
    const last = this.#lastTap;
    if (
      last?.index === index &&
      last.game === widget.game &&
      (detail > 1 || timeStamp - last.at < DOUBLE_CLICK_MS)
    ) {
      return;
    }
    const { choice } = widget.taps;
    const { game } = widget;
    widget.taps.tap(index);
    const acted = game !== widget.game || (!choice && widget.taps.choice);
    this.#lastTap = acted ? { index, at: timeStamp, game: widget.game } : undefined;
  }
}
