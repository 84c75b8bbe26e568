// Keeps a sitting and the library in step.
import { recordOf } from '../../engine/game.js';
import { includesVersion, leadsThrough, versionOf, type Branch } from '../../storage/branch.js';
import { endingsOf } from '../../storage/endings.js';
import {
  hasBeenPlayed,
  hasBeenWon,
  haveSameCards,
  lastStampOf,
  mergeFacts,
  type Facts,
} from '../../storage/facts.js';
import { idOf } from '../../storage/ids.js';
import type { Library } from '../../storage/library.js';
import { isArchive } from '../dealing/daily.js';
import { keepBestStreaks } from '../stats/best-streaks.js';
import type { Sitting } from '../play/sitting.js';

/**
 * A game gets its identity when there is first something to store. If another tab has meanwhile begun the same
 * cards, this is that game. A daily's first id follows from its date, so that even two tabs that move at the same
 * moment, or two devices, agree on it.
 */
function identify(library: Library, { facts, openedAt }: Sitting, today: number): Facts {
  const sameCards = [...library.recent.games.values()].filter((other) => haveSameCards(other.facts, facts));
  const twin = sameCards.find(
    (other) => (other.branches.length && !hasBeenWon(other.facts)) || lastStampOf(other.facts) >= openedAt,
  );
  if (twin) return { ...facts, id: twin.facts.id };
  // A game that was removed, or a daily that was won, is not begun afresh without a trace: leaderboards go by its counts.
  const dailyId =
    facts.day !== undefined &&
    idOf(`${facts.mode} ${facts.day}${isArchive(facts.day, today) ? ' archive' : ''}`);
  const [latest] = sameCards.sort((a, b) => lastStampOf(b.facts) - lastStampOf(a.facts));
  const earlier = (dailyId ? (latest ?? library.find(dailyId)) : latest)?.facts;
  if (!earlier || !hasBeenPlayed(earlier) || (!dailyId && hasBeenWon(earlier)))
    return { ...facts, id: dailyId || facts.id };
  const help = hasBeenWon(earlier)
    ? {}
    : {
        hints: Math.max(earlier.hints, earlier.hintsOnNextMove ?? 0),
        undos: earlier.undos,
        extraRedeals: earlier.extraRedeals,
      };
  return mergeFacts(facts, { ...help, restarts: (earlier.restarts ?? 0) + 1 });
}

/** Takes in what other tabs have stored of the same game: help, time and a win, but not their moves. */
export function catchUp(library: Library, sitting: Sitting): void {
  const known = library.find(sitting.facts.id);
  if (known) sitting.facts = mergeFacts(sitting.facts, known.facts);
  sitting.clock.catchUp(sitting.facts.elapsedMs);
}

/** It counts once in a sitting. */
function countSecondTry(sitting: Sitting): void {
  if (!sitting.hasParted) sitting.count('restarts');
  sitting.hasParted = true;
}

/** To be called before the sitting's counts change. */
export function prepareToStore(library: Library, sitting: Sitting, today: number): void {
  if (!sitting.branch) {
    sitting.facts = identify(library, sitting, today);
    catchUp(library, sitting);
  }
  // Going on with a game that has meanwhile been won in another tab is a second try.
  if (hasBeenWon(sitting.facts) && !sitting.knowsOfWin) countSecondTry(sitting);
}

/** Playing on in one tab after another has gone further, or elsewhere, is a second try. */
export function countParting(library: Library, sitting: Sitting): void {
  const { facts, branch, game, redo } = sitting;
  const isElsewhere = (other: Branch): boolean =>
    !includesVersion(branch?.includes ?? {}, other.includes) &&
    !leadsThrough({ moves: game.moves, redo }, other);
  if (library.recent.games.get(facts.id)?.branches.some(isElsewhere)) countSecondTry(sitting);
}

/** The sitting's moves as they are now. They replace the branch that they came from, and any that they lead through. */
export function nextBranch(library: Library, sitting: Sitting): Branch {
  const { facts, branch, id } = sitting;
  const moves = { ...recordOf(sitting.game), redo: sitting.redo };
  const passed = library.recent.games.get(facts.id)?.branches.filter((other) => leadsThrough(moves, other));
  const version = versionOf(passed ?? [], branch?.includes);
  const includes = { ...version, [id]: (version[id] ?? 0) + 1 };
  const carried = { ...branch };
  delete carried.resignedAt;
  return {
    ...carried,
    ...moves,
    id: facts.id,
    won: hasBeenWon(facts),
    includes,
    at: library.stamp(),
    playedAt: Date.now(),
    ...(sitting.isResigned && { resignedAt: moves.moves.length }),
  };
}

/** Stores the sitting's facts and time. Its branch goes along, in case the storage has been cleared. */
export function storeFacts(library: Library, sitting: Sitting): void {
  sitting.branch ??= nextBranch(library, sitting);
  sitting.facts = mergeFacts(sitting.facts, { elapsedMs: sitting.clock.elapsedMs });
  library.put({ facts: sitting.facts, branches: sitting.game.status === 'won' ? [] : [sitting.branch] });
}

/** What a move that ends the game adds to its facts. */
function endingFacts(library: Library, { game, facts, clock, branch }: Sitting): Partial<Facts> {
  const { hints, undos, extraRedeals = 0 } = facts;
  const { moves, round, home, total } = game;
  const ending = {
    at: branch!.at,
    moves: moves.length,
    round,
    away: total - home,
    elapsedMs: clock.elapsedMs,
    hints,
    undos,
    extraRedeals,
  };
  if (!hasBeenWon(facts)) return { ending };
  if (game.status !== 'won') return {};
  // A puzzle that is undone and won again in fewer moves may have earned another star.
  const isShorter = game.mode === 'puzzle' && endingsOf(facts).every((win) => moves.length < win.moves);
  const closed = versionOf(library.recent.games.get(facts.id)?.branches ?? [], branch!.includes);
  return isShorter ? { closed, ending } : { closed };
}

export const lateness = (day: number | undefined, today: number): Pick<Facts, 'archived'> =>
  day !== undefined && isArchive(day, today) ? { archived: true } : {};

/** Stores the sitting after its moves have changed. */
export function storeMoves(library: Library, sitting: Sitting, today: number): void {
  const { mode, status } = sitting.game;
  // Games that were stored without their best streak must not lose it to this one.
  if (!hasBeenPlayed(sitting.facts) && !(mode in library.recent.bestStreaks))
    keepBestStreaks(library, [mode]);
  sitting.knowsOfWin ||= status === 'won';
  sitting.branch = nextBranch(library, sitting);
  if (!hasBeenPlayed(sitting.facts)) {
    const startedAt = sitting.branch.at;
    sitting.facts = { ...sitting.facts, startedAt, ...lateness(sitting.facts.day, today) };
    // Even a game of one move ends after it starts.
    sitting.branch = { ...sitting.branch, at: startedAt + 1 };
  }
  if (sitting.over) sitting.facts = mergeFacts(sitting.facts, endingFacts(library, sitting));
  storeFacts(library, sitting);
  if (sitting.over) keepBestStreaks(library, [mode]);
}

/** Makes a resumed game the one that was last in play, later also than any choice of another mode. */
export function storeVisit(library: Library, sitting: Sitting): void {
  const { branch } = sitting;
  if (!branch) return;
  const { mode } = library.recent.choices;
  const leftAt = mode && mode.value !== branch.mode ? mode.at : 0;
  if (branch.at < Math.max(library.lastPlayed, leftAt)) sitting.branch = { ...branch, at: library.stamp() };
  else if (library.recent.games.has(branch.id)) return;
  storeFacts(library, sitting);
}
