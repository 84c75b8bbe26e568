// Sizes the cells to the room that the host or the viewport gives, and decides whether the rows stand as columns.
import type { ReactiveController } from 'lit';
import { ROWS } from '../../engine/cards.js';
import type { Settings } from '../../storage/settings.js';
import type { Face } from '../card/art.js';
import { find, whileConnected, type Host } from '../page/connection.js';
import { watchSize } from '../page/resize.js';
import { windowOf } from '../page/window.js';
import type { Geometry, Point } from './geometry.js';
import { Viewport } from './viewport.js';

const NARROW_PX = 480;
/** A narrow board stays in rows if its cells are this large there, as only those of a small board can be. */
const ROOMY_CELL_PX = 37;
/** The least width of a cell with pips and figures. A phone needs more, since they make the index smaller. */
const FULL_FACE_PX = 54;
const NARROW_FULL_FACE_PX = 68;
const CARD_RATIO = 1.4;
/** A board of fewer columns has larger cells than one of this many, within the three limits below. */
const FULL_COLUMNS = 13;
const MOST_WIDTH_PX = 120;
/** The width of a cell that is too low to keep a card's shape. */
const MOST_STRETCHED_PX = 84;
const MOST_TURNED_HEIGHT_PX = 64;
/** The height of a turned cell when nothing limits it: a touch target. */
const TURNED_HEIGHT_PX = 44;
/** A narrow board stays in rows if a low viewport would press turned cells below this. */
const LEAST_TARGET_PX = 24;
const PROBE_PX = 9000;
/** Below this it is better to scroll than to shrink the cards further. */
const LEAST_STAGE_PX = 120;
/** The frame's `data-from` lists those that it reaches, for the styles: Safari 15 has no container queries. */
const WIDTH_STEPS_PX = [340, 600, 1080, 1300];

/** A larger font in the browser needs more width for each step. */
const USUAL_FONT_PX = 16;

const sizesOf = (elements: readonly Element[]): string =>
  elements.map(({ clientWidth, clientHeight }) => `${clientWidth} ${clientHeight}`).join();

function cellInRows(columns: number, width: number, height: number): Point {
  const onFullBoard = width / FULL_COLUMNS;
  const x = Math.min(width / columns, Math.max(onFullBoard, MOST_WIDTH_PX));
  const y = Math.min(height / ROWS, x * CARD_RATIO);
  return { x: Math.min(x, y * 1.5, Math.max(y / CARD_RATIO, onFullBoard, MOST_STRETCHED_PX)), y };
}

function turnedCell(columns: number, width: number, height: number): Point {
  const x = width / ROWS;
  const y = Math.min(height / columns, x);
  return { x: Math.min(x, y * 2.3), y };
}

/** The board's height when nothing limits it. */
function naturalHeight(turned: boolean, columns: number, width: number): number {
  if (!turned) return ROWS * cellInRows(columns, width, Infinity).y;
  return Math.min(Math.max(columns, FULL_COLUMNS) * TURNED_HEIGHT_PX, columns * MOST_TURNED_HEIGHT_PX);
}

function faceFor({ x, y }: Point, leastFullWidth: number): Face {
  if (x > y * 1.1) return 'wide';
  return x >= leastFullWidth && y > x * 1.25 ? 'full' : 'tall';
}

/** The settings that the sizes depend on, as one value. */
const choicesIn = ({ orientation, largeFaces }: Settings): string => `${orientation} ${largeFaces}`;

export class Sizer implements ReactiveController {
  geometry: Geometry = { turned: false, columns: FULL_COLUMNS, face: 'tall', cell: { x: 1, y: 1 } };
  /** The first render leaves the cells out, so that they are drawn only once, at their size. */
  hasRendered = false;
  /** The settings at the last measuring. None if the board has changed since. */
  #measuredFor?: string;
  /** The sizes of the watched boxes after it. */
  #measuredSize?: string;
  readonly #viewport = new Viewport();
  readonly #host: Host;
  readonly #settings: () => Settings;
  readonly #columns: () => number;

  constructor(host: Host, settings: () => Settings, columns: () => number) {
    this.#host = host;
    this.#settings = settings;
    this.#columns = columns;
    whileConnected(host, (signal) => this.#observe(signal));
    host.addController(this);
  }

  /** Another mode's cells are drawn in their own number at once, and sized before they are painted. */
  hostUpdate(): void {
    const columns = this.#columns();
    if (columns === this.geometry.columns) return;
    this.geometry = { ...this.geometry, columns };
    this.#measuredFor = this.#measuredSize = undefined;
  }

  hostUpdated(): void {
    if (this.#measuredFor !== choicesIn(this.#settings())) this.#measure();
    if (!this.hasRendered) this.#host.requestUpdate();
    this.hasRendered = true;
  }

  #boxes(): HTMLElement[] {
    return ['.frame', '.stage', '.ruler'].map((selector) => find(this.#host, selector)!);
  }

  #observe(signal: AbortSignal): void {
    const boxes = this.#boxes();
    for (const box of boxes) {
      watchSize(box, signal, () => {
        if (this.#measuredSize !== sizesOf(boxes)) this.#measure();
      });
    }
    this.#measure();
  }

  #measure(): void {
    const boxes = this.#boxes();
    const [frame, stage, ruler] = boxes;
    if (!stage?.clientWidth) return;
    const { style, clientWidth } = stage;
    const room = this.#viewport.roomBy(ruler);
    const textScale =
      (parseFloat(windowOf(frame).getComputedStyle(frame).fontSize) || USUAL_FONT_PX) / USUAL_FONT_PX;
    frame.dataset.from = WIDTH_STEPS_PX.filter((step) => clientWidth >= step * textScale).join(' ');
    // Ask for far too much height: if the stage gets less, the host has set a limit.
    style.height = `${PROBE_PX}px`;
    const offered = stage.clientHeight;
    const limited = offered < PROBE_PX - 1;
    const inView = Math.max(LEAST_STAGE_PX, room - (frame.offsetHeight - offered));
    const limit = limited ? offered : inView;
    const margin = 2 * Math.max(2, Math.floor(Math.min(clientWidth, limit * 2) / 80) - 2);
    const width = clientWidth - margin;

    const { columns } = this.geometry;
    const cellSize = (turned: boolean, height: number): Point =>
      (turned ? turnedCell : cellInRows)(columns, width, height);
    const shorterSide = (turned: boolean): number => {
      const { x, y } = cellSize(turned, limit - margin);
      return Math.min(x, y);
    };
    const { orientation, largeFaces } = this.#settings();
    this.#measuredFor = choicesIn(this.#settings());
    const isNarrow = clientWidth < NARROW_PX;
    const fullFaceWidth = isNarrow ? NARROW_FULL_FACE_PX : FULL_FACE_PX;
    const faceOf = (cell: Point): Face => faceFor(cell, largeFaces ? Infinity : fullFaceWidth);
    // Real cards in rows are better than larger tiles in columns.
    const fitsInRows = isNarrow
      ? shorterSide(false) >= ROOMY_CELL_PX
      : faceOf(cellSize(false, limit - margin)) === 'full';
    const better = limited
      ? shorterSide(true) > shorterSide(false)
      : isNarrow && shorterSide(true) > Math.min(shorterSide(false), LEAST_TARGET_PX);
    const turned = orientation === 'auto' ? better && !fitsInRows : orientation === 'columns';
    const natural = naturalHeight(turned, columns, width);
    style.height = `${Math.min(Math.ceil(natural) + margin, limited ? Infinity : inView)}px`;

    const cell = cellSize(turned, Math.max(columns, stage.clientHeight - margin));
    this.#measuredSize = sizesOf(boxes);
    style.setProperty('--cell-x', `${cell.x}px`);
    style.setProperty('--cell-y', `${cell.y}px`);
    style.setProperty('--unit', `${Math.min(cell.x, cell.y)}px`);
    const face = faceOf(cell);
    if (turned !== this.geometry.turned || face !== this.geometry.face) this.#host.requestUpdate();
    this.geometry = { turned, columns, face, cell };
  }
}
