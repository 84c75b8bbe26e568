import { readDeal } from '../../engine/values.js';
import type { Widget } from '../widget.js';

export const PAGES = ['game', 'settings', 'stats', 'help'] as const;

export type Page = (typeof PAGES)[number];

/** The one menu, which holds all that is rarely used. */
export class Menu {
  /** None while it is closed. */
  page?: Page;
  /** What was typed is no deal number. */
  badDeal = false;
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  open(page: Page): void {
    if (!this.page) this.#widget.focus.request('.menu [aria-current=true]');
    this.page = page;
    this.badDeal = false;
    this.#widget.update();
  }

  close = (): void => {
    if (!this.page) return;
    this.page = undefined;
    const { focus, host } = this.#widget;
    if (host.matches(':focus-within')) focus.request('[data-action=menu]');
    this.#widget.update();
  };

  /** Closes the menu for something that happens on the board, so the focus goes there. */
  leaveFor(action: () => unknown): void {
    this.page = undefined;
    this.#widget.focus.request('.cell[tabindex="0"]');
    action();
  }

  typeDeal(text: string): void {
    try {
      const deal = readDeal(text);
      this.leaveFor(() => this.#widget.newDeal(deal));
    } catch {
      this.badDeal = true;
      this.#widget.update();
    }
  }
}
