// All that a player keeps, or any part of it, and the one merge that serves tabs, storage and restore().
// Merging loses nothing, and gives the same result in any order and any number of times.
import { includesVersion, latestFirst, leadsThrough, replaces, type Branch } from './branch.js';
import { canonical, eitherOf, mergeFields } from './canonical.js';
import { hasBeenWon, mergeFacts, type Facts } from './facts.js';
import type { Tally } from './tally.js';

export interface StoredGame {
  readonly facts: Facts;
  /** Latest first. None once the game is won or removed. */
  readonly branches: readonly Branch[];
}

/** A setting's value, with the stamp of when it was chosen. */
export interface Choice {
  readonly value: unknown;
  readonly at: number;
}

export interface PlayerData {
  /** By id. */
  readonly games: ReadonlyMap<string, StoredGame>;
  readonly choices: Readonly<Record<string, Choice>>;
  /** Each distinct set of totals that came from format 1. */
  readonly formerTallies: readonly Tally[];
  /** By mode, the best streak that the player has been shown. A later game or a merge can break up the run itself. */
  readonly bestStreaks: Readonly<Record<string, number>>;
  /** Fields that only a later release knows. */
  readonly unknown: Readonly<Record<string, unknown>>;
}

export const NO_DATA: PlayerData = {
  games: new Map(),
  choices: {},
  formerTallies: [],
  bestStreaks: {},
  unknown: {},
};

export function mergeGames(a: StoredGame, b: StoredGame): StoredGame {
  const facts = mergeFacts(a.facts, b.facts);
  const isOver = (branch: Branch): boolean =>
    (hasBeenWon(facts) && !branch.won) || (!!facts.closed && includesVersion(facts.closed, branch.includes));
  let branches: Branch[] = [];
  for (const branch of [...a.branches, ...b.branches]) {
    if (isOver(branch) || branches.some((kept) => kept === branch || replaces(kept, branch))) continue;
    branches = [...branches.filter((kept) => !replaces(branch, kept)), branch];
  }
  return { facts, branches: branches.sort(latestFirst) };
}

function gamesById(games: Iterable<StoredGame>): Map<string, StoredGame> {
  const merged = new Map<string, StoredGame>();
  for (const game of games) {
    const known = merged.get(game.facts.id);
    merged.set(game.facts.id, known ? mergeGames(known, game) : game);
  }
  return merged;
}

export const dataOf = (games: Iterable<StoredGame>): PlayerData => ({ ...NO_DATA, games: gamesById(games) });

function laterChoice(a: Choice, b: Choice): Choice {
  if (a.at === b.at) return eitherOf(a, b);
  return a.at > b.at ? a : b;
}

export function mergeData(parts: readonly PlayerData[]): PlayerData {
  const tallies = new Map(
    parts.flatMap((part) => part.formerTallies).map((tally) => [canonical(tally), tally]),
  );
  return {
    games: gamesById(parts.flatMap((part) => [...part.games.values()])),
    choices: parts.map((part) => part.choices).reduce((a, b) => mergeFields(a, b, laterChoice), {}),
    formerTallies: [...tallies.keys()].sort().map((key) => tallies.get(key)!),
    bestStreaks: parts
      .map((part) => part.bestStreaks)
      .reduce((a, b) => mergeFields(a, b, (x, y) => Math.max(x, y)), {}),
    unknown: parts.map((part) => part.unknown).reduce((a, b) => mergeFields(a, b), {}),
  };
}

/** Every branch, latest first, but for those that a later one of the same game leads through. */
export const branchesIn = ({ games }: PlayerData): Branch[] =>
  [...games.values()]
    .flatMap(({ branches }) =>
      branches.filter(
        (branch, index) => !branches.slice(0, index).some((later) => leadsThrough(later, branch)),
      ),
    )
    .sort(latestFirst);
