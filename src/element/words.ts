import type { Card } from '../engine/cards.js';
import { GapsError, quote } from '../engine/errors.js';
import { isBlank, isObject } from '../engine/values.js';
import { pluralRulesAt } from './page.js';
import { STRINGS, type StringKey, type Strings, type Text } from './strings.js';

export type Values = Record<string, string | number>;

const isText = (value: unknown): value is Text =>
  typeof value === 'string' ||
  (isObject(value) &&
    typeof value.other === 'string' &&
    Object.values(value).every((text) => typeof text === 'string'));

/** Copies the host's texts. One that is unusable is reported, and the English stays in its place. */
export function readStrings(value: unknown, report: (error: GapsError) => void): Strings {
  if (isBlank(value)) return {};
  if (!isObject(value)) throw new GapsError('bad-value', `strings must be an object, not ${quote(value)}.`);
  const strings: Record<string, Text> = {};
  for (const [key, text] of Object.entries(value)) {
    const known = Object.hasOwn(STRINGS, key) || /^rank[2-9T]$/.test(key);
    if (known && isText(text)) strings[key] = typeof text === 'string' ? text : { ...text };
    else if (text !== undefined) {
      const fault = known ? 'must be text, or plural texts with an "other"' : 'is not a known key';
      report(new GapsError('bad-value', `strings: ${quote(key)} ${fault}.`));
    }
  }
  return strings;
}

export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  const minutes =
    seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${minutes}:${two(seconds)}`;
}

const digitsOf = (card: string): string => (card[0] === 'T' ? '10' : card[0]);

/** Turns keys into the host's language, or English. */
export class Words {
  strings: Strings = {};
  readonly #host: Element;

  constructor(host: Element) {
    this.#host = host;
  }

  say = (key: StringKey, values: Values = {}): string => {
    const own = this.strings[key];
    let text: Text = own ?? STRINGS[key];
    if (typeof text !== 'string') {
      const count = Number(values.count);
      text =
        text[own ? pluralRulesAt(this.#host).select(count) : count === 1 ? 'one' : 'other'] ?? text.other!;
    }
    return text.replace(/\{(\w+)\}/g, (all, name: string) =>
      Object.hasOwn(values, name) ? `${values[name]}` : all,
    );
  };

  /** The name of one of a family of keys: `mode` and `one-deal` make `modeOneDeal`. */
  name(family: string, member: string, values?: Values): string {
    const suffix = member.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
    return this.say((family + suffix) as StringKey, values);
  }

  card(card: Card): string {
    const key = `rank${card[0]}`;
    const rank = key in STRINGS || key in this.strings ? this.say(key as StringKey) : digitsOf(card);
    return this.say('card', { rank, suit: this.name('suit', card[1]) });
  }

  /** What is printed in a card's corner. */
  index(card: string): string {
    return 'JQK'.includes(card[0]) ? this.name('index', card[0]) : digitsOf(card);
  }
}
