// What the host asks for through attributes and properties. Writes are only noted; `settle` reads them all
// together, so that changes made in one task start one game whatever their order.
import { GapsError, quote } from '../engine/errors.js';
import { newGame, type Setup } from '../engine/game.js';
import { isBlank, readChoice, readMode } from '../engine/values.js';
import { readDealOrDaily } from '../state/daily.js';
import { isSameGame } from '../state/session.js';
import { CHOICES, type Settings } from '../state/settings.js';
import type { Widget } from './widget.js';
import { readStrings } from './words.js';

/** The host's values once read. One that is missing is left to the player, or to the default. */
export interface Options extends Partial<
  Pick<Settings, 'mode' | 'hints' | 'difficulty' | 'theme' | 'orientation'>
> {
  deal?: number;
  cards?: string;
  storage?: string;
  noControls?: boolean;
  paused?: boolean;
}

export type InputName = keyof Options | 'strings';

function readFlag(value: unknown, name: string): boolean {
  if (typeof value === 'boolean') return value;
  throw new GapsError('bad-value', `${name} must be true or false, not ${quote(value)}.`);
}

function readStorage(value: unknown): string {
  const name = typeof value === 'string' || Number.isInteger(value) ? String(value).trim() : '';
  if (name && name.length <= 200) return /^none$/i.test(name) ? 'none' : name;
  throw new GapsError('bad-value', `storage must be a name of up to 200 characters, not ${quote(value)}.`);
}

const READERS: { [Name in keyof Options]-?: (value: unknown, name: string) => Options[Name] } = {
  deal: readDealOrDaily,
  mode: readMode,
  cards: (cards) => newGame({ cards: cards as string }).cards,
  hints: (value, name) => readChoice(name, CHOICES.hints, value),
  difficulty: (value, name) => readChoice(name, CHOICES.difficulty, value),
  theme: (value, name) => readChoice(name, CHOICES.theme, value),
  orientation: (value, name) => readChoice(name, CHOICES.orientation, value),
  storage: readStorage,
  noControls: readFlag,
  paused: readFlag,
};

export const INPUT_NAMES = [...Object.keys(READERS), 'strings'] as InputName[];

export const isFlag = (name: InputName): boolean => name === 'paused' || name === 'noControls';

const isAboutTheGame = (name: InputName): boolean => name === 'deal' || name === 'mode' || name === 'cards';

export class Inputs {
  readonly options: Options = {};
  /** The first game has been opened. */
  #begun = false;
  #pending = new Map<InputName, unknown>();
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  write(name: InputName, value: unknown): void {
    // Frameworks pass a bare boolean attribute on as an empty string.
    this.#pending.set(name, value === '' && isFlag(name) ? true : value);
    this.#widget.update();
  }

  /** A listener may write again while it hears of the last writes. */
  settle(): void {
    while (!this.#begun || this.#pending.size) this.#apply();
  }

  #apply(): void {
    const { options } = this;
    const { table, words } = this.#widget;
    const written = this.#pending;
    const first = !this.#begun;
    const { storage } = options;
    this.#pending = new Map();
    this.#begun = true;

    table.act(() => {
      let refused = false;
      for (const [name, value] of written) {
        const read = table.act(() => {
          if (name === 'strings') return (words.strings = readStrings(value, table.report));
          return Object.assign(options, { [name]: isBlank(value) ? undefined : READERS[name](value, name) });
        });
        refused ||= !read && isAboutTheGame(name);
      }
      if (first || options.storage !== storage) {
        table.useStorage(options.storage ?? '');
        this.#startUp();
      } else if (!refused && [...written.keys()].some(isAboutTheGame)) this.#change(written);
      this.#widget.optionsChanged();
    });
  }

  /** The attributes decide. Where they are silent, the last unfinished game does. */
  #startUp(): void {
    const widget = this.#widget;
    const { deal, cards, mode } = this.options;
    const { table } = widget;
    const usual = widget.setting('mode');
    if (deal ?? cards) return table.open({ deal: deal ?? 1, mode: usual, cards });
    const last = table.shelf.entries.find(({ game }) => game.mode === (mode ?? game.mode));
    table.open(last?.game ?? { deal: widget.stock.take(usual), mode: usual }, last);
  }

  /** What was written replaces that part of the game in play. */
  #change(written: Map<InputName, unknown>): void {
    const { options } = this;
    const { table } = this.#widget;
    const { game } = table;
    const cards = written.has('cards') ? options.cards : game.cards;
    const newLayout = cards && cards !== game.cards;
    const setup: Setup = {
      deal: written.has('deal') || newLayout ? (options.deal ?? (cards ? 1 : game.deal)) : game.deal,
      mode: written.has('mode') ? this.#widget.setting('mode') : game.mode,
      cards,
    };
    if (!isSameGame(setup, game)) this.#widget.open(setup);
  }
}
