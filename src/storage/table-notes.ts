// How the player left the table: paused, or with a way back on offer. These notes belong to the device, so they are
// in no save and are never merged.
import type { Move } from '../engine/cards.js';
import { isObject } from '../engine/values.js';
import type { NamedStorage } from './named-storage.js';

const KEY = 'table';
/** Notes are kept for this many games, which is enough for one in each open tab. */
const MOST_NOTES = 8;

/** A place in the game with that id. */
export interface NotedPlace {
  readonly id: string;
  readonly moves: readonly Move[];
  readonly redo: readonly Move[];
}

export interface TableNote {
  readonly paused?: true;
  readonly wayBack?: NotedPlace;
}

const isPlace = (value: unknown): value is NotedPlace =>
  isObject(value) && typeof value.id === 'string' && Array.isArray(value.moves) && Array.isArray(value.redo);

export class TableNotes {
  readonly #storage: NamedStorage;

  constructor(storage: NamedStorage) {
    this.#storage = storage;
  }

  /** The note on the game with that id. It is empty if there is none, or if it cannot be read. */
  get(id: string): TableNote {
    const { paused, wayBack } = this.#all().find((note) => note.id === id) ?? {};
    return { ...(paused === true && { paused }), ...(isPlace(wayBack) && { wayBack }) };
  }

  set(id: string, note: TableNote): void {
    const others = this.#all().filter((other) => other.id !== id);
    const notes = (note.paused || note.wayBack ? [...others, { id, ...note }] : others).slice(-MOST_NOTES);
    if (notes.length) this.#storage.set(KEY, JSON.stringify(notes));
    else this.#storage.remove(KEY);
  }

  #all(): Record<string, unknown>[] {
    try {
      const notes: unknown = JSON.parse(this.#storage.get(KEY) ?? '[]');
      return Array.isArray(notes) ? notes.filter(isObject) : [];
    } catch {
      return [];
    }
  }
}
