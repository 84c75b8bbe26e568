// The inside of one element. It joins the table to the controllers, and holds the commands that buttons,
// keys and the public methods share.
import type { LitElement } from 'lit';
import { REDEAL, type Move } from '../engine/cards.js';
import { MAX_MOVES, type Game, type Setup } from '../engine/game.js';
import { mayRedeal, redealsLeft, type Position } from '../engine/rules.js';
import { retain } from '../solver/client.js';
import { readDealOrDaily } from '../state/daily.js';
import type { TableEvent } from '../state/events.js';
import { isSameGame } from '../state/session.js';
import { CHOICES, type Settings } from '../state/settings.js';
import type { Entry } from '../state/shelf.js';
import { Table } from '../state/table.js';
import { Coach } from './controllers/coach.js';
import { Fit } from './controllers/fit.js';
import { Focus } from './controllers/focus.js';
import { Hinter } from './controllers/hinter.js';
import { listenToKeys } from './controllers/keys.js';
import { Menu } from './controllers/menu.js';
import { Motion } from './controllers/motion.js';
import { Pointer } from './controllers/pointer.js';
import { Presence } from './controllers/presence.js';
import { Sound } from './controllers/sound.js';
import { Stock } from './controllers/stock.js';
import { Taps } from './controllers/taps.js';
import { Viewer } from './controllers/viewer.js';
import { Voice } from './controllers/voice.js';
import { Inputs, type Options } from './inputs.js';
import { Words } from './words.js';

export class Widget {
  readonly host: LitElement;
  readonly words: Words;
  readonly table = new Table(
    (event) => this.#hear(event),
    () => this.interrupt(),
  );
  readonly inputs = new Inputs(this);
  readonly coach = new Coach(this);
  readonly fit = new Fit(this);
  readonly focus = new Focus(this);
  readonly hinter = new Hinter(this);
  readonly menu = new Menu(this);
  readonly motion = new Motion(this);
  readonly pointer = new Pointer(this);
  readonly presence = new Presence(this);
  readonly sound = new Sound(this);
  readonly stock = new Stock(this);
  readonly taps = new Taps(this);
  readonly viewer = new Viewer(this);
  readonly voice = new Voice(this);
  /** Exists while the element is in a document. Its signal removes every listener and timer. */
  #connection?: AbortController;
  /** The options that hints and reviews were given under. */
  #terms?: string;
  readonly #warned = new Set<string>();

  constructor(host: LitElement) {
    this.host = host;
    this.words = new Words(host);
    listenToKeys(this);
  }

  get options(): Options {
    return this.inputs.options;
  }

  get game(): Game {
    return this.table.game;
  }

  /** The position on the board, which during a review is not that of the game. */
  get position(): Position {
    return this.viewer.positions[this.viewer.at] ?? this.table.position;
  }

  get canUndo(): boolean {
    return !this.options.paused && this.game.moves.length > 0;
  }

  get canRedo(): boolean {
    return !this.options.paused && this.table.session.redo.length > 0;
  }

  get canRedeal(): boolean {
    return !this.options.paused && mayRedeal(this.table.position);
  }

  /** The host's word, else the player's choice, else the default. */
  setting<Name extends keyof Settings>(name: Name): Settings[Name] {
    return (
      (this.options as Partial<Settings>)[name] ??
      this.table.shelf.settings[name] ??
      (CHOICES[name][0] as Settings[Name])
    );
  }

  /** The player's choice, which holds until the host writes that attribute again. */
  choose<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    this.#command(() => {
      delete (this.options as Partial<Settings>)[name];
      this.table.choose(name, value);
      if (name === 'mode') this.open({ ...this.game, mode: this.setting('mode') });
      this.optionsChanged();
    });
  }

  update(): void {
    this.host.requestUpdate();
  }

  find(selector: string): HTMLElement | null {
    return this.host.shadowRoot?.querySelector(selector) ?? null;
  }

  cell(index: number): HTMLElement | null {
    return this.find(`[data-index="${index}"]`);
  }

  /** Called after each render, so that connecting is part of the first one. */
  rendered(): void {
    if (!this.#connection && this.host.isConnected) {
      const { signal } = (this.#connection = new AbortController());
      retain(signal);
      for (const controller of [this.fit, this.presence, this.taps]) controller.connect(signal);
    }
    this.fit.rendered();
    this.presence.check();
    this.focus.rendered();
    this.motion.rendered();
    if (!this.#connection) return;
    this.stock.rendered();
    void this.coach.rendered();
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.stock.cancel();
    this.sound.close();
    this.interrupt();
  }

  optionsChanged(): void {
    const { paused, noControls } = this.options;
    const terms = [paused, noControls, this.setting('hints')].join();
    if (paused || noControls) this.menu.close();
    if (terms !== this.#terms) this.interrupt();
    this.#terms = terms;
    this.presence.check();
    this.update();
  }

  /** Runs a command on the state as the host last left it. Returns whether it acted. */
  #command(command: () => unknown): boolean {
    this.inputs.settle();
    return this.table.act(() => command() !== false) ?? false;
  }

  /** Tap, drag, key and method call all end here. */
  play(move: Move): boolean {
    return this.#command(() => {
      if (this.options.paused) return false;
      if (this.game.moves.length >= MAX_MOVES) this.voice.note('full');
      return this.table.play(move);
    });
  }

  undo = (): boolean => this.#command(() => this.canUndo && this.table.undoTo(this.game.moves.length - 1));

  redo = (): boolean => this.#command(() => this.canRedo && this.play(this.table.session.redo[0]));

  redeal = (): boolean =>
    this.#command(() => {
      if (this.canRedeal) return this.play(REDEAL);
      if (!this.options.paused && !this.table.session.over) {
        this.voice.note(redealsLeft(this.game) ? 'notStuck' : 'noRedeals');
      }
      return false;
    });

  replayDeal = (): boolean => this.#command(() => this.table.replayDeal());

  newDeal = (deal?: unknown): boolean =>
    this.#command(() => {
      const { mode } = this.game;
      const { session } = this.table;
      this.open({ deal: deal === undefined ? this.stock.take(mode) : readDealOrDaily(deal), mode });
      if (session !== this.table.session && session.unfinished && this.game.status === 'playing')
        this.voice.note('kept');
    });

  restore(saved: unknown): boolean {
    return this.#command(() => this.table.restore(saved));
  }

  /** Asks for a game. The one in play stays, unless it is won. */
  open(setup: Setup, entry?: Entry): void {
    const { table } = this;
    if (!entry && isSameGame(setup, this.game) && this.game.status !== 'won') return;
    table.act(() => {
      table.open(setup, entry);
      table.emit('change', {});
    });
  }

  /** Drops whatever was about the position as it was. */
  interrupt = (): void => {
    for (const controller of [this.coach, this.hinter, this.pointer, this.taps]) controller.cancel();
    this.viewer.close();
    this.voice.clear();
    this.update();
  };

  #hear(event: TableEvent): void {
    const { name, detail } = event;
    if (name === 'error' && !this.#warned.has(detail.message)) {
      this.#warned.add(detail.message);
      console.warn(`<gaps-solitaire> ${detail.message}`);
    }
    this.voice.hear(event);
    this.motion.hear(event);
    this.sound.hear(event);
    this.update();
    this.host.dispatchEvent(new CustomEvent(`gaps-${name}`, { detail, bubbles: true, composed: true }));
  }
}
