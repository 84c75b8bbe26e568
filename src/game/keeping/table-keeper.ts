// Carries the player's pause and the way back over a reload.
import { gameOf } from '../../storage/branch.js';
import type { NotedPlace, TableNote } from '../../storage/table-notes.js';
import type { GameInPlay } from '../play/game-in-play.js';
import type { Stops } from '../store/stops.js';
import type { Left, WayBack } from './way-back.js';

interface Needs {
  readonly inPlay: GameInPlay;
  readonly stops: Stops;
  readonly wayBack: WayBack;
}

/** Stands for the id of a game that has not been stored, and that a reload may therefore replace with another. */
const UNBEGUN = '';

/** The noted place, if its game is still there and the player is not at that place already. */
function leftAt(inPlay: GameInPlay, { id, moves, redo }: NotedPlace): Left | undefined {
  const isInPlay = id === inPlay.sitting.facts.id;
  const branch = isInPlay ? inPlay.sitting.branch : inPlay.library.recent.games.get(id)?.branches[0];
  const game = branch && gameOf(isInPlay ? { ...branch, moves, redo } : branch);
  if (!game || (isInPlay && moves.join() === inPlay.game.moves.join())) return undefined;
  return isInPlay
    ? { sitting: inPlay.sitting, game, redo }
    : { sitting: inPlay.sittingAt(branch), game, redo: branch.redo };
}

export class TableKeeper {
  /** What was last noted, and for which game. Only a change is written, so that two tabs do not keep overwriting each other. */
  #noted?: { readonly id: string; readonly isPaused: boolean; readonly left?: Left };

  /** This is for the first game of a visit. */
  restore({ inPlay, stops, wayBack }: Needs): void {
    const note = inPlay.library.tableNotes.get(inPlay.sitting.facts.id);
    const wasPausedUnbegun = inPlay.library.tableNotes.get(UNBEGUN).paused;
    if (wasPausedUnbegun) inPlay.library.tableNotes.set(UNBEGUN, {});
    stops.isPausedByPlayer = !!(note.paused ?? wasPausedUnbegun) && !inPlay.sitting.over;
    const left = note.wayBack && leftAt(inPlay, note.wayBack);
    if (left && !wayBack.left) wayBack.offer(left);
  }

  keep({ inPlay: { sitting, library }, stops, wayBack: { left } }: Needs): void {
    const isPaused = stops.isPausedByPlayer;
    const noted = this.#noted;
    const id = sitting.branch ? sitting.facts.id : UNBEGUN;
    if (noted?.id === id && noted.isPaused === isPaused && noted.left === left) return;
    // A pause has ended with the game that was left, whatever became of that game.
    if (noted?.isPaused && noted.id !== id) library.tableNotes.set(noted.id, {});
    this.#noted = { id, isPaused, left };
    if (id === UNBEGUN && !isPaused && !noted?.isPaused) return;
    const note: TableNote = {
      ...(isPaused && { paused: true }),
      ...(id !== UNBEGUN &&
        left?.sitting.branch && {
          wayBack: { id: left.sitting.facts.id, moves: left.game.moves, redo: left.redo },
        }),
    };
    library.tableNotes.set(id, note);
  }
}
