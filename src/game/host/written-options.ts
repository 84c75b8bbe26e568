// What the host asks for through attributes and properties. Writes are only noted, and later read all
// together, so that changes made in one task start one game whatever their order.
import { isBlank } from '../../engine/values.js';
import { CHOICES, type Settings } from '../../storage/settings.js';
import type { Outbox } from '../store/outbox.js';
import { isFlag, OPTION_NAMES, OPTIONS, type OptionName, type Options } from './options.js';

/** The outcome of reading the writes that were waiting. */
export interface Writes {
  readonly before: Options;
  /** The challenge, if the host has just written one. */
  readonly challenge?: Options['challenge'];
  /** The host has just written a challenge that cannot be read. */
  readonly hasBadChallenge: boolean;
  /** Those of the deal, the mode and the cards that the host has changed. */
  readonly setup: ReadonlySet<OptionName>;
}

const SETUP_NAMES: readonly OptionName[] = ['deal', 'mode', 'cards'];

/** A layout is read for its mode, and today's daily for its time zone. */
const READ_AFTER = { cards: 'mode', deal: 'timeZone' } as const;

/** The writes keep their order, except that an option goes ahead of one that is read with it. */
function inReadingOrder<Write extends readonly [OptionName, unknown]>(writes: Write[]): Write[] {
  for (const pair of Object.entries(READ_AFTER)) {
    const [dependent, needed] = pair.map((name) => writes.findIndex(([each]) => each === name));
    if (dependent >= 0 && needed > dependent) writes.splice(dependent, 0, ...writes.splice(needed, 1));
  }
  return writes;
}

export class WrittenOptions {
  values: Readonly<Options> = {};
  #waiting = new Map<OptionName, unknown>();
  /** The parts of a setup that were usable, but came together with one that was not. They count with the next setup. */
  #heldBack: OptionName[] = [];

  get hasWrites(): boolean {
    return this.#waiting.size > 0;
  }

  /** Those of the player's settings that the host has set. */
  get settings(): Partial<Settings> {
    const names = OPTION_NAMES.filter((name) => name in CHOICES && this.values[name] !== undefined);
    return Object.fromEntries(names.map((name) => [name, this.values[name]]));
  }

  write(name: OptionName, value: unknown): void {
    // Frameworks pass a bare boolean attribute on as an empty string.
    this.#waiting.set(name, value === '' && isFlag(name) ? true : value);
  }

  /** An unusable value is reported, and the one before it stays. */
  readWrites(outbox: Outbox): Writes {
    const waiting = this.#waiting;
    const before = this.values;
    const accepted = new Set<OptionName>();
    this.#waiting = new Map();
    for (const [name, value] of inReadingOrder([...waiting])) {
      const read = outbox.attempt(() => ({
        [name]: isBlank(value)
          ? undefined
          : OPTIONS[name].read(value, name, { ...this.values, report: outbox.report }),
      }));
      this.values = { ...this.values, ...read };
      if (read) accepted.add(name);
    }
    const challenge = accepted.has('challenge') ? this.values.challenge : undefined;
    const hasBadChallenge = waiting.has('challenge') && !accepted.has('challenge');
    return { before, challenge, hasBadChallenge, setup: this.#changedSetup([...waiting.keys()], accepted) };
  }

  /** A setup opens whole or not at all. */
  #changedSetup(written: readonly OptionName[], accepted: ReadonlySet<OptionName>): Set<OptionName> {
    const parts = written.filter((name) => SETUP_NAMES.includes(name));
    if (!parts.length) return new Set();
    const usable = [...this.#heldBack, ...parts.filter((name) => accepted.has(name))];
    const isWhole = parts.every((name) => accepted.has(name));
    this.#heldBack = isWhole ? [] : usable;
    return new Set(isWhole ? usable : []);
  }

  /** Leaves a setting to the player, until the host writes it again. */
  release(name: keyof Settings): void {
    this.values = { ...this.values, [name]: undefined };
  }
}
