// What the host asks for through attributes and properties. Writes are only noted, and later read all
// together, so that changes made in one task start one game whatever their order.
import { isBlank } from '../../engine/values.js';
import { CHOICES, type Settings } from '../../storage/settings.js';
import type { Outbox } from '../store/outbox.js';
import { isFlag, OPTION_NAMES, OPTIONS, type OptionName, type Options } from './options.js';

/** The outcome of reading the writes that were waiting. */
export interface Writes {
  readonly before: Options;
  readonly accepted: ReadonlySet<OptionName>;
}

export class WrittenOptions {
  values: Readonly<Options> = {};
  #waiting = new Map<OptionName, unknown>();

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
    const writes = { before: this.values, accepted: new Set<OptionName>() };
    this.#waiting = new Map();
    // A layout is read for its mode, so that goes ahead of it.
    const inOrder = [...waiting];
    const [cardsAt, modeAt] = ['cards', 'mode'].map((name) => inOrder.findIndex(([each]) => each === name));
    if (cardsAt >= 0 && modeAt > cardsAt) inOrder.splice(cardsAt, 0, ...inOrder.splice(modeAt, 1));
    for (const [name, value] of inOrder) {
      const read = outbox.attempt(() => ({
        [name]: isBlank(value)
          ? undefined
          : OPTIONS[name].read(value, name, { ...this.values, report: outbox.report }),
      }));
      this.values = { ...this.values, ...read };
      if (read) writes.accepted.add(name);
    }
    return writes;
  }

  /** Leaves a setting to the player, until the host writes it again. */
  release(name: keyof Settings): void {
    this.values = { ...this.values, [name]: undefined };
  }
}
