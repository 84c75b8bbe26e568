// A branch is one way in which an unfinished game has been played. A game has several when two tabs or devices
// have each played on without knowing of the other.
import type { Move } from '../engine/cards.js';
import { GapsError } from '../engine/errors.js';
import { AS_GRANTED, replay, type Game, type GameRecord } from '../engine/game.js';
import { canonical, mergeFields } from './canonical.js';

/** A version vector: for each sitting at a game, how many of its changes are included. */
export type Version = Readonly<Record<string, number>>;

export const joinVersions = (a: Version, b: Version): Version => mergeFields(a, b, (x, y) => Math.max(x, y));

export const includesVersion = (later: Version, earlier: Version): boolean =>
  Object.entries(earlier).every(([sitting, count]) => count <= later[sitting]);

export interface Branch extends GameRecord {
  /** The id of the game that this is a branch of. */
  readonly id: string;
  /** The moves that were taken back, next first. */
  readonly redo: readonly Move[];
  /** The game had been won before these moves were stored, so another win is a repeat. */
  readonly won: boolean;
  readonly includes: Version;
  /** The stamp of when it was last in play. */
  readonly at: number;
  /** When its moves last changed, by the device's clock, where that is known. */
  readonly playedAt?: number;
  /** The number of moves at which the player gave up. A release that lacks this field may have played on since. */
  readonly resignedAt?: number;
}

export const isResigned = ({ resignedAt, moves }: Branch): boolean => resignedAt === moves.length;

export const versionOf = (branches: readonly Branch[], start: Version = {}): Version =>
  branches.reduce((version, { includes }) => joinVersions(version, includes), start);

type Moves = Pick<Branch, 'moves' | 'redo'>;

export const progressOf = ({ moves, redo }: Moves): number => moves.length + redo.length;

/** A branch without a move only remembers the help that was taken before the first one. */
export const isBegun = (branch: Branch): boolean => progressOf(branch) > 0;

/** Whether `longer` leads through all the moves of `shorter`. */
export function leadsThrough(longer: Moves, shorter: Moves): boolean {
  const path = [...longer.moves, ...longer.redo];
  return [...shorter.moves, ...shorter.redo].every((move, index) => move === path[index]);
}

export const latestFirst = (a: Branch, b: Branch): number =>
  b.at - a.at || (canonical(a) < canonical(b) ? 1 : -1);

/** Whether nothing is lost when `b` gives way to `a`: `a` was played on from it, or is a later copy of it. */
export function replaces(a: Branch, b: Branch): boolean {
  if (b.won && !a.won) return false;
  if (!includesVersion(a.includes, b.includes)) return false;
  if (!includesVersion(b.includes, a.includes)) return true;
  return leadsThrough(a, b) && (progressOf(a) > progressOf(b) || latestFirst(a, b) < 0);
}

const games = new WeakMap<Branch, Game | undefined>();

/** Replays a branch. It gives nothing if the branch has a mode or a move that only a later release knows. */
export function gameOf(branch: Branch): Game | undefined {
  if (!games.has(branch)) {
    try {
      if (branch.redo.length) replay({ ...branch, moves: [...branch.moves, ...branch.redo] }, AS_GRANTED);
      games.set(branch, replay(branch, AS_GRANTED));
    } catch (error) {
      if (!(error instanceof GapsError)) throw error;
      games.set(branch, undefined);
    }
  }
  return games.get(branch);
}

export const isLost = (branch: Branch): boolean => isResigned(branch) || gameOf(branch)?.status === 'lost';
