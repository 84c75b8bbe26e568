// The board is one tab stop, and focus that a render would drop goes back to it.
import type { Widget } from '../widget.js';

export class Focus {
  /** The cell that holds the board's tab stop. */
  index = 0;
  /** The cell that the mouse points at or the keys have reached. Its connections are marked. */
  noticed?: number;
  /** What had the focus before the render. */
  #held?: HTMLElement | null;
  #wasOnCell = false;
  #wanted?: string;
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  get #active(): HTMLElement | null {
    return this.#widget.host.shadowRoot?.activeElement as HTMLElement | null;
  }

  /** Follows the focus to a cell. */
  rest(index: number): void {
    this.index = index;
    if (this.#active?.matches(':focus-visible')) this.noticed = index;
    this.#widget.update();
  }

  notice(index?: number): void {
    if (index === this.noticed) return;
    this.noticed = index;
    this.#widget.update();
  }

  /** Moves the tab stop, and the focus with it if that is on the board. */
  moveTo(index: number, options?: FocusOptions): void {
    if (this.#active?.dataset.index) this.#widget.cell(index)?.focus(options);
    this.rest(index);
  }

  /** Focuses an element once it has been rendered. */
  request(selector: string): void {
    this.#wanted = selector;
    this.#widget.update();
  }

  beforeRender(): void {
    this.#held = this.#active;
    this.#wasOnCell = !!this.#held?.dataset.index;
  }

  rendered(): void {
    const widget = this.#widget;
    const held = this.#held;
    const wanted = this.#wanted && widget.find(this.#wanted);
    this.#held = this.#wanted = undefined;
    // Turning the board gives a focused cell's element to another cell.
    const dropped = held && (this.#wasOnCell || !held.isConnected || held.closest('[inert]'));
    const fallback = dropped && (widget.find('.menu') ?? widget.cell(this.index));
    const target = wanted || fallback;
    if (target && target !== this.#active) target.focus({ preventScroll: true });
  }
}
