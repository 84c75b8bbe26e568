// Readers of stored values. Each returns what it was given, checked, or throws a GapsError.
import type { Move } from '../engine/cards.js';
import { GapsError, quote } from '../engine/errors.js';
import { AS_GRANTED, MAX_MOVES, replay, setupOf, type GameRecord } from '../engine/game.js';
import { isObject } from '../engine/values.js';

/** A change of shape needs a new version, a migration and a fixture. A new field or mode does not. */
export const VERSION = 2;

export type Fields = Record<string, unknown>;

export function damaged(what: string, value: unknown): never {
  throw new GapsError('bad-save', `The save is damaged: ${what.slice(0, 40)} cannot be ${quote(value)}.`);
}

export const readObject = (what: string, value: unknown): Fields =>
  isObject(value) ? value : damaged(what, value);

export const readList = (what: string, value: unknown): unknown[] =>
  Array.isArray(value) ? value : damaged(what, value);

export const readText = (what: string, value: unknown): string =>
  typeof value === 'string' ? value : damaged(what, value);

/** Leaves room to count on from any value that is read, and keeps a time within the range of a date. */
const LARGEST = 2 ** 52;

export const readInteger = (what: string, value: unknown): number =>
  Number.isInteger(value) && Math.abs(value as number) <= LARGEST ? (value as number) : damaged(what, value);

export const readCount = (what: string, value: unknown): number =>
  readInteger(what, value) >= 0 ? (value as number) : damaged(what, value);

export function parseObject(text: unknown): Fields {
  let value = text;
  try {
    if (typeof text === 'string') value = JSON.parse(text.trimStart());
  } catch {
    // It stays text, which is refused below.
  }
  return readObject('a save', value);
}

/** Passes fields whose `version` this release can read. */
export function readVersioned(saved: Fields): Fields {
  const version = readCount('version', saved.version);
  if (version > VERSION)
    throw new GapsError('newer-save', `The save has format ${version}; this release reads up to ${VERSION}.`);
  return version ? saved : damaged('version', 0);
}

/** A game's setup, moves and redo, in canonical form and checked against the rules. */
export function readPlayed(saved: Fields): GameRecord & { readonly redo: readonly Move[] } {
  const moves = readList('moves', saved.moves);
  const redo = readList('redo', saved.redo);
  if (moves.length + redo.length > MAX_MOVES)
    throw new GapsError('too-long', `A saved game may hold ${MAX_MOVES} moves.`);
  try {
    const whole = replay({ ...saved, moves: [...moves, ...redo] as Move[] }, AS_GRANTED);
    return {
      ...setupOf(whole),
      moves: whole.moves.slice(0, moves.length),
      redo: whole.moves.slice(moves.length),
    };
  } catch (error) {
    if (!(error instanceof GapsError)) throw error;
    throw new GapsError('bad-save', `The save is damaged: ${error.message}`);
  }
}
