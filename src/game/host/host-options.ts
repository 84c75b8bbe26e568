// What the host asks for through attributes and properties. Writes are only noted, and later read all
// together, so that changes made in one task start one game whatever their order.
import { GapsError, quote } from '../../engine/errors.js';
import { isBlank, readChoice, readMode } from '../../engine/values.js';
import type { Strings } from '../../locales/en.js';
import { readStrings } from '../../locales/read-strings.js';
import { CHOICES, type Settings } from '../../storage/settings.js';
import { ACTION_NAMES, type ActionName } from '../store/commands.js';
import { readWantedDeal, type WantedDeal } from '../dealing/daily.js';
import { readHostLayout } from '../dealing/layouts.js';
import type { Outbox } from '../store/outbox.js';

const SETTING_NAMES = ['mode', 'hints', 'difficulty', 'theme', 'orientation'] as const;

/** The host's values once read. One that is missing is left to the player, or to the default. */
export interface Options extends Partial<Pick<Settings, (typeof SETTING_NAMES)[number]>> {
  deal?: WantedDeal;
  cards?: string;
  storage?: string;
  noControls?: boolean;
  paused?: boolean;
  muted?: boolean;
  disable?: readonly ActionName[];
  extraRedeals?: number;
  shareUrl?: string;
  strings?: Strings;
}

export type OptionName = keyof Options;

function readFlag(value: unknown, name: string): boolean {
  if (typeof value === 'boolean') return value;
  throw new GapsError('bad-value', `${name} must be true or false, not ${quote(value)}.`);
}

function readStorage(value: unknown): string {
  const name = typeof value === 'string' || Number.isInteger(value) ? String(value).trim() : '';
  if (name && name.length <= 200) return /^none$/i.test(name) ? 'none' : name;
  throw new GapsError('bad-value', `storage must be a name of up to 200 characters, not ${quote(value)}.`);
}

interface Context {
  /** The host's other values. */
  readonly values: Options;
  readonly report: (error: GapsError) => void;
}

/** A list with a misspelt name is reported, and still forbids all that it names and all that was forbidden before. */
function readDisabled(value: unknown, _: string, { values, report }: Context): ActionName[] {
  if (typeof value !== 'string')
    throw new GapsError('bad-value', `disable must be text, not ${quote(value)}.`);
  const names: string[] = value.toLowerCase().match(/[^\s,]+/g) ?? [];
  const unknown = names.find((name) => !ACTION_NAMES.includes(name as ActionName));
  if (unknown) {
    report(new GapsError('bad-value', `disable: ${quote(unknown)} is none of ${ACTION_NAMES.join(', ')}.`));
    names.push(...(values.disable ?? []));
  }
  return ACTION_NAMES.filter((name) => names.includes(name));
}

function readExtraRedeals(value: unknown): number {
  if ((typeof value === 'string' || typeof value === 'number') && /^\s*\d\s*$/.test(`${value}`))
    return Number(value);
  throw new GapsError('bad-value', `extra-redeals must be a whole number from 0 to 9, not ${quote(value)}.`);
}

function readShareUrl(value: unknown): string {
  if (typeof value === 'string' && value.length <= 2000) return value.trim();
  throw new GapsError('bad-value', `share-url must be a link of up to 2000 characters, not ${quote(value)}.`);
}

type Reader<T> = (value: unknown, name: string, context: Context) => T;

const READERS: { [Name in OptionName]-?: Reader<Options[Name]> } = {
  deal: readWantedDeal,
  mode: readMode,
  cards: (cards, _, { values }) => readHostLayout(cards, values.mode),
  hints: (value, name) => readChoice(name, CHOICES.hints, value),
  difficulty: (value, name) => readChoice(name, CHOICES.difficulty, value),
  theme: (value, name) => readChoice(name, CHOICES.theme, value),
  orientation: (value, name) => readChoice(name, CHOICES.orientation, value),
  storage: readStorage,
  noControls: readFlag,
  paused: readFlag,
  muted: readFlag,
  disable: readDisabled,
  extraRedeals: readExtraRedeals,
  shareUrl: readShareUrl,
  strings: (value, _, { report }) => readStrings(value, report),
};

export const OPTION_NAMES = Object.keys(READERS) as OptionName[];

export const isFlag = (name: OptionName): boolean => READERS[name] === readFlag;

/** A flag's attribute is on when present, unless it says no: queries and Vue write "false" into it. */
export const isSwitchedOn = (attribute: string | null): boolean =>
  attribute !== null && !/^\s*(false|0|no|off)\s*$/i.test(attribute);

/** The outcome of reading the writes that were waiting. */
export interface Writes {
  readonly before: Options;
  readonly accepted: ReadonlySet<OptionName>;
  readonly refused: ReadonlySet<OptionName>;
}

export class HostOptions {
  values: Readonly<Options> = {};
  #waiting = new Map<OptionName, unknown>();

  get hasWrites(): boolean {
    return this.#waiting.size > 0;
  }

  /** Those of the player's settings that the host has set. */
  get settings(): Partial<Settings> {
    const names = SETTING_NAMES.filter((name) => this.values[name] !== undefined);
    return Object.fromEntries(names.map((name) => [name, this.values[name]]));
  }

  write(name: OptionName, value: unknown): void {
    // Frameworks pass a bare boolean attribute on as an empty string.
    this.#waiting.set(name, value === '' && isFlag(name) ? true : value);
  }

  /** An unusable value is reported, and the one before it stays. */
  readWrites(outbox: Outbox): Writes {
    const waiting = this.#waiting;
    const writes = { before: this.values, accepted: new Set<OptionName>(), refused: new Set<OptionName>() };
    this.#waiting = new Map();
    // A layout is read for its mode, so that goes ahead of it.
    const inOrder = [...waiting];
    const [cardsAt, modeAt] = ['cards', 'mode'].map((name) => inOrder.findIndex(([each]) => each === name));
    if (cardsAt >= 0 && modeAt > cardsAt) inOrder.splice(cardsAt, 0, ...inOrder.splice(modeAt, 1));
    for (const [name, value] of inOrder) {
      const read = outbox.attempt(() => ({
        [name]: isBlank(value)
          ? undefined
          : READERS[name](value, name, { values: this.values, report: outbox.report }),
      }));
      this.values = { ...this.values, ...read };
      (read ? writes.accepted : writes.refused).add(name);
    }
    return writes;
  }

  /** Leaves a setting to the player, until the host writes it again. */
  release(name: keyof Settings): void {
    this.values = { ...this.values, [name]: undefined };
  }
}
