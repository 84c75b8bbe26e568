import type { ReactiveController } from 'lit';
import type { Command } from '../../game/store/commands.js';
import type { State } from '../../game/store/state.js';
import { find, type Host } from '../page/connection.js';

const BOARD = '.cell[tabindex="0"]';

/** What must be seen of an activity that opens, even if the page is scrolled so that a part of the element is not. */
const CONTROLS: Partial<Record<State['activity']['kind'], string>> = { menu: '.tabs', reviewing: '.review' };

/** Where the focus goes when the menu opens for one thing. */
const MENU_STARTS: Partial<Record<string, string>> = {
  'deal-number': '#deal',
  resume: '.listed button',
  share: '#shared',
  daily: '.page .primary',
};

/** Takes the focus into what opens, and gives it a new place when a render drops it. */
export class FocusKeeper implements ReactiveController {
  /** What had the focus before the render. */
  #held?: Element | null;
  #wasOnCell = false;
  #drawn?: State;
  /** The latest command since the last render was Cancel. */
  #cancelled = false;
  readonly #host: Host;
  readonly #state: () => State;

  constructor(host: Host, state: () => State) {
    this.#host = host;
    this.#state = state;
    host.addController(this);
  }

  hostConnected(): void {
    this.#host.addEventListener('keydown', this.#noteKeyboard, { capture: true });
  }

  /** Tells the styles that there is a keyboard. The one that a phone shows for the deal number is none. */
  #noteKeyboard = (): void => {
    if (this.#host.shadowRoot?.activeElement?.id !== 'deal')
      find(this.#host, '.frame')?.toggleAttribute('data-keys', true);
  };

  hear({ type }: Command): void {
    this.#cancelled = type === 'cancel';
  }

  hostUpdate(): void {
    this.#held = this.#host.shadowRoot?.activeElement;
    this.#wasOnCell = !!this.#held?.matches('.cell');
  }

  hostUpdated(): void {
    const state = this.#state();
    const selector = this.#drawn && this.#placeFor(this.#drawn, state);
    const { kind } = state.activity;
    const opened = this.#drawn && kind !== this.#drawn.activity.kind && CONTROLS[kind];
    if (opened) find(this.#host, opened)?.scrollIntoView({ block: 'nearest' });
    this.#drawn = state;
    this.#held = undefined;
    this.#cancelled = false;
    const target =
      selector && (find(this.#host, selector) ?? find(this.#host, '.menu') ?? find(this.#host, BOARD));
    if (target && target !== this.#host.shadowRoot?.activeElement)
      target.focus({ preventScroll: !target.closest('.page') });
  }

  #placeFor(before: State, now: State): string | undefined {
    const { kind } = now.activity;
    const entered = kind !== before.activity.kind;
    if (entered && now.activity.kind === 'menu')
      return MENU_STARTS[now.activity.choice ?? now.activity.page] ?? '.menu [aria-current=true]';
    if (entered && kind === 'reviewing') return '[type=range]';
    // The host's own button is disabled meanwhile, and Escape has to reach the game.
    if (entered && kind === 'held' && now.options.noControls) return BOARD;
    const held = this.#held;
    // A menu that was left for something on the board takes the focus there.
    if (entered && before.activity.kind === 'menu' && held)
      return this.#cancelled ? '[data-action=menu]' : BOARD;
    // Turning the board gives a focused cell's element to another cell.
    const dropped = held && (this.#wasOnCell || !held.isConnected || held.closest('[inert]'));
    if (!dropped) return undefined;
    if (now.activity.kind !== 'menu') return BOARD;
    return ['mode', 'daily'].includes(now.activity.page) ? '.page' : '.menu';
  }
}
