// Format 2 as JSON, which stored entries and saves share. Readers check the fields that they know and keep the rest.
import { MODES, type Mode } from '../engine/modes.js';
import type { Branch } from './branch.js';
import { dataOf, type Choice, type PlayerData } from './data.js';
import type { Facts } from './facts.js';
import { readOldTally } from './format-1.js';
import {
  damaged,
  readCount,
  readInteger,
  readList,
  readObject,
  readPlayed,
  readText,
  VERSION,
  type Fields,
} from './readers.js';
import { fitsRow, readRows, writeRows } from './rows.js';

type Check = (what: string, value: unknown) => unknown;

const optional =
  (check: Check): Check =>
  (what, value) =>
    value === undefined || check(what, value);

const shape =
  (checks: Record<string, Check>): Check =>
  (what, value) => {
    const fields = readObject(what, value);
    for (const [name, check] of Object.entries(checks)) check(name, fields[name]);
  };

const oneOf =
  (...values: unknown[]): Check =>
  (what, value) =>
    values.includes(value) || damaged(what, value);

const checkId: Check = (what, value) =>
  /^[0-9a-z]{1,32}$/.test(readText(what, value)) || damaged(what, value);
const checkCounts: Check = (what, value) =>
  Object.values(readObject(what, value)).map((count) => readCount(what, count));
const checkMoves: Check = (what, value) => readList(what, value).map((move) => readText(what, move));

const GAME = { id: checkId, mode: readText, deal: readCount };
const COUNTS = { elapsedMs: readCount, hints: readCount, undos: readCount };

const checkEnding = shape({
  ...COUNTS,
  at: readCount,
  moves: readCount,
  round: readCount,
  away: readCount,
  extraRedeals: optional(readCount),
});

const checkFacts = shape({
  ...GAME,
  ...COUNTS,
  layout: optional(checkId),
  day: optional(readInteger),
  archived: optional(oneOf(true)),
  restarts: optional(readCount),
  extraRedeals: optional(readCount),
  startedAt: optional(readCount),
  inherited: optional(oneOf('played', 'won')),
  hintsOnNextMove: optional(readCount),
  ending: optional(checkEnding),
  otherEndings: optional((what, value) => readList(what, value).map((each) => checkEnding(what, each))),
  closed: optional(checkCounts),
});

const checkBranch = shape({
  ...GAME,
  moves: checkMoves,
  redo: checkMoves,
  won: oneOf(true, false),
  includes: checkCounts,
  at: readCount,
  playedAt: optional(readInteger),
  resignedAt: optional(readCount),
});

const checkChoice = shape({ at: readCount });

export const isKnownMode = (mode: unknown): boolean => MODES.includes(mode as Mode);

/** With `replaying`, its moves are also checked against the rules, if this release knows its mode. */
export function readBranch(value: unknown, replaying: boolean): Branch {
  const fields = readObject('a game', value);
  const branch = replaying && isKnownMode(fields.mode) ? { ...fields, ...readPlayed(fields) } : fields;
  checkBranch('a game', branch);
  return branch as unknown as Branch;
}

/** An entry has its own, so a save's field of such a name cannot be carried along. */
const ENTRY_FIELDS = ['version', 'branches'];

/** All but the branches. */
export function readShared({
  facts = [],
  rows = {},
  choices = {},
  formerStats = [],
  bestStreaks = {},
  ...unknown
}: Fields): PlayerData {
  const listed = readList('facts', facts);
  for (const each of listed) checkFacts('facts', each);
  for (const [name, choice] of Object.entries(readObject('choices', choices))) checkChoice(name, choice);
  checkCounts('bestStreaks', bestStreaks);
  const allFacts = [...(listed as Facts[]), ...readRows(readObject('rows', rows))];
  return {
    ...dataOf(allFacts.map((each) => ({ facts: each, branches: [] }))),
    choices: choices as Record<string, Choice>,
    formerTallies: readList('formerStats', formerStats).flatMap((tally) => readOldTally(tally).formerTallies),
    bestStreaks: bestStreaks as Record<string, number>,
    unknown: Object.fromEntries(Object.entries(unknown).filter(([name]) => !ENTRY_FIELDS.includes(name))),
  };
}

export function writeShared({ games, choices, formerTallies, bestStreaks, unknown }: PlayerData): Fields {
  const all = [...games.values()].map(({ facts }) => facts);
  const rows = writeRows(all.filter(fitsRow));
  const facts = all.filter((each) => !fitsRow(each)).sort((a, b) => (a.id < b.id ? -1 : 1));
  const filled = Object.entries({ rows, facts, choices, formerStats: formerTallies, bestStreaks }).filter(
    ([, value]) => Object.keys(value).length > 0,
  );
  return { version: VERSION, ...unknown, ...Object.fromEntries(filled) };
}

/** In storage, moves are one text with spaces between. */
const splitMoves = (text: unknown): string[] => readText('moves', text).split(' ').filter(Boolean);

export function readEntry({ branches = [], ...shared }: Fields, replaying: boolean): PlayerData {
  const data = readShared(shared);
  const played = readList('branches', branches).map((value) => {
    const fields = readObject('a game', value);
    const branch = readBranch(
      { ...fields, moves: splitMoves(fields.moves), redo: splitMoves(fields.redo) },
      replaying,
    );
    const { facts } = data.games.get(branch.id) ?? damaged('id', branch.id);
    return { facts, branches: [branch] };
  });
  return { ...data, games: dataOf([...data.games.values(), ...played]).games };
}

export function writeEntry(data: PlayerData): string {
  const branches = [...data.games.values()]
    .flatMap((game) => game.branches)
    .map((branch) => ({ ...branch, moves: branch.moves.join(' '), redo: branch.redo.join(' ') }));
  return JSON.stringify({ ...writeShared(data), ...(branches.length > 0 && { branches }) });
}
