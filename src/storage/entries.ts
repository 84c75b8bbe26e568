// The entries under one storage name, each a part of the player's data.
//
// An entry is never changed. Its key ends in the id of its text, and a change writes a new entry and then
// removes those that it has merged. So tabs that write at the same moment cannot overwrite each other, and an
// entry that cannot be read is never touched.
import { GapsError } from '../engine/errors.js';
import { mergeData, type PlayerData } from './data.js';
import { readOldEntry } from './format-1.js';
import { readEntry, writeEntry } from './format-2.js';
import { idOf } from './ids.js';
import { checkLimits, knownPartOf } from './limits.js';
import type { NamedStorage, Report } from './named-storage.js';
import { parseObject, readVersioned, type Fields } from './readers.js';

/** `recent` entries are read as soon as they appear, and `history` only when it is needed. */
export type Kind = 'recent' | 'history';

const isHistory = (key: string): boolean => key.startsWith('history/');

/** A tab with the first release may still be changing these. */
const isFormat1 = (key: string): boolean => /^(game\/|settings|stats)/.test(key);

interface Entry {
  readonly text: string;
  /** None if it cannot be read. */
  readonly data?: PlayerData;
}

/** An earlier release may have stored an import that was past the limits. The player's own part of it still opens. */
function withinLimits(fields: Fields, { length }: string): Fields {
  try {
    checkLimits(fields, length);
    return fields;
  } catch {
    const known = knownPartOf(fields);
    checkLimits(known, length);
    // This drops the fields that have no value.
    return JSON.parse(JSON.stringify(known));
  }
}

export class Entries {
  writes = 0;
  #historyKeys: string[] = [];
  readonly #recent = new Map<string, Entry>();
  readonly #history = new Map<string, Entry>();
  readonly #storage: NamedStorage;
  readonly #report: Report;

  constructor(storage: NamedStorage, report: Report) {
    this.#storage = storage;
    this.#report = report;
  }

  get hasHistory(): boolean {
    return this.#historyKeys.length > 0;
  }

  /** Looks at the storage again. Returns whether anyone else has changed it. */
  sync(): boolean {
    this.#storage.retry();
    const keys = this.#storage.keys();
    const historyKeys = keys.filter(isHistory).sort();
    const recentKeys = new Set(keys.filter((key) => key.startsWith('recent/') || isFormat1(key)));
    let changed = historyKeys.join() !== this.#historyKeys.join();
    this.#historyKeys = historyKeys;
    for (const key of this.#history.keys()) if (!historyKeys.includes(key)) this.#history.delete(key);
    for (const key of this.#recent.keys()) if (!recentKeys.has(key)) changed = this.#recent.delete(key);
    for (const key of recentKeys) {
      const known = this.#recent.get(key);
      const text = known && !isFormat1(key) ? known.text : this.#storage.get(key);
      if (text === undefined || text === known?.text) continue;
      this.#recent.set(key, this.#read(key, text));
      changed = true;
    }
    return changed;
  }

  /** The readable recent entries that pass a test, by key. */
  recent(passes: (data: PlayerData, key: string) => boolean = () => true): Map<string, PlayerData> {
    const found = new Map<string, PlayerData>();
    for (const [key, { data }] of this.#recent) if (data && passes(data, key)) found.set(key, data);
    return found;
  }

  /** The readable entries of history whose text passes a test, by key. The others are not even parsed. */
  history(passes: (text: string) => boolean = () => true): Map<string, PlayerData> {
    const found = new Map<string, PlayerData>();
    for (const key of this.#historyKeys) {
      const text = this.#history.get(key)?.text ?? this.#storage.get(key);
      if (text === undefined || !passes(text)) continue;
      if (!this.#history.has(key)) this.#history.set(key, this.#read(key, text));
      const { data } = this.#history.get(key)!;
      if (data) found.set(key, data);
    }
    return found;
  }

  /** Stores `added`, merged with the `replaced` entries and then passed through `trim`, in their place. */
  write(
    kind: Kind,
    added: PlayerData,
    replaced: ReadonlyMap<string, PlayerData>,
    trim = (data: PlayerData): PlayerData => data,
  ): void {
    const data = trim(mergeData([...replaced.values(), added]));
    const text = writeEntry(data);
    const key = `${kind}/${idOf(text)}`;
    if (replaced.size === 1 && replaced.has(key)) return;
    this.writes++;
    this.#storage.set(key, text, [...replaced.keys()]);
    this.#forget(replaced);
    (kind === 'recent' ? this.#recent : this.#history).set(key, { text, data });
    if (kind === 'history') this.#historyKeys = [...new Set([...this.#historyKeys, key])].sort();
  }

  remove(entries: ReadonlyMap<string, PlayerData>): void {
    this.writes++;
    for (const key of entries.keys()) this.#storage.remove(key);
    this.#forget(entries);
  }

  #forget(entries: ReadonlyMap<string, PlayerData>): void {
    for (const key of entries.keys()) {
      this.#recent.delete(key);
      this.#history.delete(key);
    }
    this.#historyKeys = this.#historyKeys.filter((key) => !entries.has(key));
  }

  #read(key: string, text: string): Entry {
    try {
      const fields = withinLimits(readVersioned(parseObject(text)), text);
      if (fields.version === 1) return { text, data: readOldEntry(key, fields) };
      // Replaying a hundred games would slow every start, so only an entry that is not as it was written is replayed.
      return { text, data: readEntry(fields, !key.endsWith(idOf(text))) };
    } catch (error) {
      if (!(error instanceof GapsError)) throw error;
      // The mark saves reporting it on every visit.
      if (!this.#storage.get(`aside/${key}`)) {
        this.#report(error);
        this.#storage.set(`aside/${key}`, '1');
      }
      return { text };
    }
  }
}
