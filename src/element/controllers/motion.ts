// Animation. The board is always drawn in its true state at once, and cards only appear to travel there,
// so no input ever waits for one.
import type { Cells } from '../../engine/cards.js';
import type { TableEvent } from '../../state/events.js';
import type { Widget } from '../widget.js';
import type { Point } from './fit.js';

const SLIDE_MS = 220;
const EASING = 'cubic-bezier(.2,.8,.3,1)';

const translation = ({ x, y }: Point): string => `${x}px ${y}px`;

export class Motion {
  /** The cells as last drawn. */
  #drawn?: Cells;
  /** Where a dragged card was let go, for its slide to start from. */
  #dropped?: { readonly index: number; readonly shift: Point };
  #occasion?: 'deal' | 'win';
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  hear({ name }: TableEvent): void {
    if (name === 'deal' || name === 'win') this.#occasion = name;
  }

  #card(index: number): HTMLElement | null {
    return this.#widget.find(`[data-index="${index}"] .card`);
  }

  #animate(index: number, frames: Keyframe[], timing: KeyframeAnimationOptions): void {
    this.#card(index)?.animate(frames, { duration: SLIDE_MS, easing: EASING, fill: 'backwards', ...timing });
  }

  carry(index: number, shift: Point): void {
    const card = this.#card(index);
    card?.getAnimations().forEach((animation) => animation.cancel());
    card?.classList.add('carried');
    card?.style.setProperty('translate', translation(shift));
  }

  letGo(index: number, shift: Point): void {
    const card = this.#card(index);
    card?.classList.remove('carried');
    card?.style.removeProperty('translate');
    this.#dropped = { index, shift };
    this.#widget.update();
  }

  rendered(): void {
    const { position, fit } = this.#widget;
    const { cells } = position;
    const [drawn, dropped, occasion] = [this.#drawn, this.#dropped, this.#occasion];
    this.#drawn = cells;
    this.#dropped = this.#occasion = undefined;
    if (!drawn || (drawn === cells && !dropped) || matchMedia('(prefers-reduced-motion: reduce)').matches)
      return;

    const moved = [...cells.keys()].filter((index) => cells[index] && cells[index] !== drawn[index]);
    if (dropped && cells[dropped.index] === drawn[dropped.index]) moved.push(dropped.index);
    moved.forEach((index, order) => {
      const from = drawn.indexOf(cells[index]);
      const { x, y } = fit.offset(index, from);
      const start = dropped?.index === from ? { x: x + dropped.shift.x, y: y + dropped.shift.y } : { x, y };
      const frames = [
        { translate: translation(start), zIndex: 3 },
        { translate: '0 0', zIndex: 3 },
      ];
      this.#animate(index, frames, moved.length > 2 ? { duration: 380, delay: order * 7 } : {});
    });
    if (occasion === 'win') {
      cells.forEach((_, index) => {
        const { x, y } = fit.spot(index);
        const frames = [{}, { transform: 'translateY(-18%) rotate(-7deg) scale(1.12)' }, {}];
        this.#animate(index, frames, {
          duration: 700,
          delay: SLIDE_MS + (x + y) * 55,
          easing: 'ease-in-out',
        });
      });
    }
  }
}
