// Sizes the cells to the room that the host gives, and decides whether the rows stand as columns.
import { COLUMNS, rowOf } from '../../engine/cards.js';
import type { Widget } from '../widget.js';

/** How a card is drawn: index beside suit, index over suit, or with pips and court figures. */
export type Face = 'wide' | 'tall' | 'full';

export interface Point {
  readonly x: number;
  readonly y: number;
}

const NARROW_PX = 480;
const CARD_RATIO = 1.4;
/** The height of a turned cell when nothing limits it: a touch target. */
const TURNED_HEIGHT_PX = 44;
const PROBE_PX = 9000;

const sizeOf = ({ clientWidth, clientHeight }: Element): string => `${clientWidth} ${clientHeight}`;

function cellSize(turned: boolean, width: number, height: number): Point {
  const x = width / (turned ? 4 : COLUMNS);
  const y = Math.min(height / (turned ? COLUMNS : 4), turned ? x : x * CARD_RATIO);
  return { x: Math.min(x, y * (turned ? 2.3 : 1.5)), y };
}

export class Fit {
  /** The rows stand as four columns. */
  turned = false;
  face: Face = 'tall';
  /** The first render leaves the cells out, so that they are drawn only once, at their size. */
  tried = false;
  /** A cell's size, in the board's own pixels. */
  size: Point = { x: 1, y: 1 };
  /** The setting at the last measuring. */
  #orientation?: string;
  /** The stage's size after it. */
  #measured?: string;
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  /** Where a cell is on the screen, counted in cells. */
  spot(index: number): Point {
    const along = index % COLUMNS;
    return this.turned ? { x: rowOf(index), y: along } : { x: along, y: rowOf(index) };
  }

  indexAt(x: number, y: number): number {
    return this.turned ? x * COLUMNS + y : y * COLUMNS + x;
  }

  /** The counts of cells across and down. */
  get span(): Point {
    return this.turned ? { x: 4, y: COLUMNS } : { x: COLUMNS, y: 4 };
  }

  /** From one cell to another, in pixels. */
  offset(from: number, to: number): Point {
    const [a, b] = [this.spot(from), this.spot(to)];
    return { x: (b.x - a.x) * this.size.x, y: (b.y - a.y) * this.size.y };
  }

  connect(signal: AbortSignal): void {
    let frame = 0;
    // Resizing inside the observer's callback would raise an error on the host's window.
    const observer = new ResizeObserver(([{ target }]) => {
      if (this.#measured === sizeOf(target)) return;
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => this.measure());
    });
    observer.observe(this.#widget.find('.stage')!);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    });
    this.measure();
  }

  rendered(): void {
    if (this.#orientation !== this.#widget.setting('orientation')) this.measure();
    if (!this.tried) this.#widget.update();
    this.tried = true;
  }

  measure(): void {
    const stage = this.#widget.find('.stage');
    if (!stage?.clientWidth) return;
    const { style, clientWidth } = stage;
    // Ask for far too much height: if the stage gets less, the host has set a limit.
    style.height = `${PROBE_PX}px`;
    const limit = stage.clientHeight;
    const limited = limit < PROBE_PX - 1;
    const margin = 2 * Math.max(2, Math.floor(Math.min(clientWidth, limit * 2) / 80) - 2);
    const width = clientWidth - margin;

    const shorterSide = (turned: boolean): number => {
      const { x, y } = cellSize(turned, width, limit - margin);
      return Math.min(x, y);
    };
    const orientation = (this.#orientation = this.#widget.setting('orientation'));
    const better = limited ? shorterSide(true) > shorterSide(false) : clientWidth < NARROW_PX;
    const turned = orientation === 'auto' ? better : orientation === 'columns';
    const natural = turned ? COLUMNS * TURNED_HEIGHT_PX : (4 * CARD_RATIO * width) / COLUMNS;
    style.height = `${Math.ceil(natural) + margin}px`;

    const { x, y } = (this.size = cellSize(turned, width, Math.max(13, stage.clientHeight - margin)));
    this.#measured = sizeOf(stage);
    style.setProperty('--cell-x', `${x}px`);
    style.setProperty('--cell-y', `${y}px`);
    style.setProperty('--unit', `${Math.min(x, y)}px`);
    const face = x > y * 1.1 ? 'wide' : x >= 68 && y > x * 1.25 ? 'full' : 'tall';
    if (turned === this.turned && face === this.face) return;
    this.turned = turned;
    this.face = face;
    this.#widget.update();
  }
}
