// What `save()` gives and `restore()` takes: all of a player's data, and the game in play.
import { copyForeign, GapsError } from '../engine/errors.js';
import { isObject } from '../engine/values.js';
import { gameOf, isBegun, type Branch } from './branch.js';
import { canonical } from './canonical.js';
import { branchesIn, dataOf, mergeData, NO_DATA, type PlayerData, type StoredGame } from './data.js';
import { blankFacts, hasBeenPlayed, haveSameCards, mergeFacts, type Facts } from './facts.js';
import type { Counts } from './endings.js';
import { readOldGame, readOldSettings, readOldTally } from './format-1.js';
import { isKnownMode, readBranch, readShared, writeShared } from './format-2.js';
import { checkLength, checkLimits } from './limits.js';
import {
  parseObject,
  readCount,
  readInteger,
  readList,
  readObject,
  readVersioned,
  type Fields,
} from './readers.js';
import { settingsIn, type Settings } from './settings.js';
import type { Tally } from './tally.js';

const MOST_GAMES = 2000;

export interface SavedGame extends Branch, Counts {
  /** The day whose daily deal it is, as days since 1970. */
  readonly day?: number;
}

/** Plain JSON. It has more fields than these, which a host keeps as they are. */
export interface Save {
  readonly version: number;
  /** The game in play, whether or not it is unfinished. */
  readonly current: SavedGame;
  /** The other unfinished games, latest first. */
  readonly games: readonly SavedGame[];
  readonly settings: Partial<Settings>;
  /** For reading only: `restore` works them out again. */
  readonly stats: Tally;
}

export interface OpenedSave {
  readonly data: PlayerData;
  /** The game in play, with its one branch. */
  readonly current?: StoredGame;
  /** Why parts were left out. */
  readonly faults: readonly GapsError[];
}

function savedGame(branch: Branch, { elapsedMs, hints, undos, day }: Counts & { day?: number }): SavedGame {
  return { ...branch, elapsedMs, hints, undos, ...(day !== undefined && { day }) };
}

/** `others` are the branches besides that of `current`. */
export function writeSave(
  data: PlayerData,
  current: StoredGame,
  others: readonly Branch[],
  stats: Tally,
): Save {
  const saved = (branch: Branch): SavedGame => savedGame(branch, data.games.get(branch.id)!.facts);
  const shown = new Set(branchesIn(data));
  const unbegun = [...shown].filter((branch) => !isBegun(branch));
  // Whoever removes a game has to know of its shorter copies, or they would come back from here.
  const shorter = [...data.games.values()].flatMap(({ branches }) =>
    branches.filter((each) => !shown.has(each)),
  );
  const save = {
    ...writeShared(data),
    current: savedGame(current.branches[0], current.facts),
    games: others.map(saved),
    ...(unbegun.length > 0 && { unbegun: unbegun.map(saved) }),
    ...(shorter.length > 0 && { shorter: shorter.map(saved) }),
    settings: settingsIn(data.choices),
    stats,
  };
  return JSON.parse(JSON.stringify(save));
}

/** Where a save's facts are damaged, a begun game still keeps its identity, or it would become a second game. */
function factsFromBranch(fields: Fields): Facts | undefined {
  if (fields.id === undefined) return undefined;
  const branch = readBranch(fields, true);
  return isBegun(branch) ? { ...blankFacts(branch.id, branch), startedAt: branch.at } : undefined;
}

/** A game that the save's facts do not bear out, such as one that a host has put in, is read as in format 1. */
function readSavedGame(value: unknown, shared: PlayerData | undefined, rank: number): StoredGame {
  const { elapsedMs, hints, undos, day, ...fields } = readObject('a game', value);
  const known = shared ? shared.games.get(fields.id as string)?.facts : factsFromBranch(fields);
  if (!known) return readOldGame(value, rank);
  const branch = readBranch(fields, true);
  const fits =
    haveSameCards(known, blankFacts(known.id, branch)) && (hasBeenPlayed(known) || !isBegun(branch));
  if (!fits && isKnownMode(branch.mode)) return readOldGame(value, rank);
  const facts = mergeFacts(known, {
    elapsedMs: readCount('elapsedMs', elapsedMs),
    hints: readCount('hints', hints),
    undos: readCount('undos', undos),
    day: day === undefined ? day : readInteger('day', day),
  });
  return { facts, branches: [branch] };
}

/** A setting that a host has changed in the save counts as chosen just after the one that it replaces. */
function readEditedSettings(value: unknown, { choices }: PlayerData): PlayerData {
  const edited = Object.entries(readObject('settings', value)).filter(
    ([name, setting]) => canonical(setting) !== canonical(choices[name]?.value),
  );
  const chosen = Object.entries(readOldSettings(Object.fromEntries(edited)).choices).map(([name, choice]) => [
    name,
    { ...choice, at: (choices[name]?.at ?? 0) + 1 },
  ]);
  return { ...NO_DATA, choices: Object.fromEntries(chosen) };
}

/** A save's game in play is kept as unfinished only if it has been begun and is not won. */
function unfinishedPart({ facts, branches }: StoredGame): StoredGame[] {
  if (!hasBeenPlayed(facts) && !facts.hints) return [];
  return [{ facts, branches: branches.filter((branch) => gameOf(branch)?.status !== 'won') }];
}

/** Whether these fields are meant as a save of this game, however damaged they are and whatever their format. */
export function isMeantAsSave({ current, games, stats }: Fields): boolean {
  const isGame = (game: unknown): boolean =>
    isObject(game) && 'deal' in game && 'moves' in game && 'redo' in game;
  const hasTotals = isObject(stats) && 'classic' in stats && 'daily' in stats;
  return isGame(current) || (Array.isArray(games) && games.some(isGame)) || hasTotals;
}

/** A host's object is read as its JSON text, so that none of its getters or prototypes is kept. */
export function openSave(value: unknown): Fields {
  const text = typeof value === 'object' ? copyForeign(() => JSON.stringify(value)) : value;
  if (typeof text === 'string') checkLength(text);
  const fields = parseObject(text);
  checkLimits(fields, String(text).length);
  return fields;
}

/** A damaged part is left out. A wrong shape or a newer format throws. */
export function readSave(fields: Fields): OpenedSave {
  const { current, games, unbegun = [], shorter = [], settings, stats, ...rest } = readVersioned(fields);
  const list = [
    current,
    ...readList('games', games),
    ...readList('unbegun', unbegun),
    ...readList('shorter', shorter),
  ];
  if (list.length > MOST_GAMES)
    throw new GapsError('too-long', `A save may hold ${MOST_GAMES} unfinished games, not ${list.length}.`);

  if (!isMeantAsSave(fields)) throw new GapsError('bad-save', 'This is no save of Gaps: it holds no game.');
  const faults: GapsError[] = [];
  function part<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof GapsError)) throw error;
      faults.push(error);
      return undefined;
    }
  }

  const isOld = rest.version === 1;
  const shared = isOld ? NO_DATA : part(() => readShared(rest));
  const played = list.map((game, index) => part(() => readSavedGame(game, shared, list.length - index)));
  const parts = [
    shared,
    dataOf(played.flatMap((game) => (game ? unfinishedPart(game) : []))),
    part(() => (isOld ? readOldSettings(settings) : readEditedSettings(settings, shared ?? NO_DATA))),
    isOld ? part(() => readOldTally(stats)) : NO_DATA,
  ];
  return { data: mergeData(parts.map((data) => data ?? NO_DATA)), current: played[0], faults };
}
