// What the element tells the player: a line under the board, and announcements for screen readers.
import { cardOf, REDEAL } from '../../engine/cards.js';
import type { Setup } from '../../engine/game.js';
import type { TableEvent } from '../../state/events.js';
import type { StringKey } from '../strings.js';
import type { Widget } from '../widget.js';
import { formatTime, type Values } from '../words.js';

export class Voice {
  /** All that has been said since the last render, as one announcement. */
  #saying: string[] = [];
  #said = { text: '' };
  #note?: string;
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  /** A new object for each announcement, so that the same words can be spoken twice. */
  takeAnnouncement(): { readonly text: string } {
    if (this.#saying.length) this.#said = { text: this.#saying.splice(0).join(' ') };
    return this.#said;
  }

  /** The line under the board. */
  get message(): string {
    return this.#note ?? this.#ending;
  }

  /** What a row of the game is on the screen. */
  get line(): string {
    return this.#widget.words.say(this.#widget.fit.turned ? 'lineColumn' : 'lineRow');
  }

  get #ending(): string {
    const { game, table, words } = this.#widget;
    const { status, home, moves } = game;
    if (status === 'playing') return '';
    return words.say(status, {
      count: status === 'won' ? moves.length : home,
      time: formatTime(table.session.clock.elapsedMs),
    });
  }

  /** What a game is called. */
  deal({ deal, cards }: Setup, day?: number): string {
    return this.#widget.words.say(cards ? 'custom' : day ? 'dailyDeal' : 'deal', { deal });
  }

  /** A cell's place as it is on the screen. */
  place(index: number): string {
    const { x, y } = this.#widget.fit.spot(index);
    return this.#widget.words.say('place', { row: y + 1, column: x + 1 });
  }

  announce(key: StringKey, values?: Values): void {
    this.#speak(this.#widget.words.say(key, values));
  }

  /** Shows and announces a text, until the position changes. */
  show(text: string): void {
    this.#speak((this.#note = text));
  }

  note(key: StringKey, values?: Values): void {
    this.show(this.#widget.words.say(key, values));
  }

  clear(): void {
    this.#note = undefined;
  }

  hear({ name, detail }: TableEvent): void {
    const { words, position, host } = this.#widget;
    // An element that is still loading has nothing to say over the page.
    if (!host.hasUpdated) return;
    if (name === 'deal')
      this.announce('dealt', { deal: this.deal(this.#widget.game), mode: words.name('mode', detail.mode) });
    else if (name === 'redeal') this.announce('redealt', { round: detail.round });
    else if (name === 'undo' && detail.move === REDEAL) this.announce('undoneRedeal');
    else if (name === 'move' || name === 'undo') {
      const card = cardOf(detail.move);
      const place = this.place(position.cells.indexOf(card));
      this.announce(name === 'move' ? 'moved' : 'undone', {
        card: words.card(card),
        place,
        count: detail.home,
      });
    } else return;
    if (this.#ending) this.#speak(this.#ending);
  }

  #speak(text: string): void {
    // Of a burst of moves, only the last few are worth hearing.
    this.#saying = [...this.#saying.slice(-2), text];
    this.#widget.update();
  }
}
