// The game in play: every change to it is stored and told as events here.
import { EXTRA_REDEAL, isRedeal, type Move } from '../../engine/cards.js';
import { positionOf, recordOf, setupOf, type Allowance, type Game } from '../../engine/game.js';
import type { Position } from '../../engine/board.js';
import type { Branch } from '../../storage/branch.js';
import { hasBeenPlayed, hasBeenWon, type Facts } from '../../storage/facts.js';
import { Library } from '../../storage/library.js';
import type { OpenStorage } from '../../storage/named-storage.js';
import { dayOf, type Wanted } from '../dealing/daily.js';
import type { Change, Hint } from '../store/events.js';
import type { Outbox } from '../store/outbox.js';
import { limitOfRedeals } from '../host/public-state.js';
import {
  catchUp,
  countParting,
  lateness,
  prepareToStore,
  storeFacts,
  storeMoves,
  storeVisit,
} from '../keeping/recording.js';
import { Session } from './session.js';
import { latestWith } from '../keeping/unfinished.js';

export class Player {
  /** Both are set at start-up, by `useStorage` and then `open` or `resume`. */
  library!: Library;
  session!: Session;
  /** A move has been made since the game was dealt, replayed or resumed. */
  #underWay = false;
  /** The player is at the game, so its clock may run. */
  #attended = false;
  /** The session belongs to `library`, which for a moment it does not when the storage name changes. */
  #seated = false;
  readonly #storage: OpenStorage;
  readonly #outbox: Outbox;
  readonly #onNewPosition: (change: Change) => void;

  /** `onNewPosition` is called at the moment of each change, before any event tells of it. */
  constructor(storage: OpenStorage, outbox: Outbox, onNewPosition: (change: Change) => void) {
    this.#storage = storage;
    this.#outbox = outbox;
    this.#onNewPosition = onNewPosition;
  }

  get game(): Game {
    return this.session.game;
  }

  get position(): Position {
    return positionOf(this.game);
  }

  get isUnderWay(): boolean {
    return this.#underWay && !this.session.over;
  }

  useStorage(name: string): void {
    this.#leave();
    this.#seated = false;
    this.library = new Library(this.#storage, name, this.#outbox.report);
  }

  /** Moves to another storage name with all that has been kept so far, and with the game in play. */
  carryOverTo(name: string): void {
    if (this.session.branch) storeFacts(this.library, this.session);
    const { whole } = this.library;
    this.library = new Library(this.#storage, name, this.#outbox.report);
    this.library.merge(whole);
    if (this.session.unfinished) storeVisit(this.library, this.session);
  }

  /** Takes in what other tabs and elements have stored. */
  sync(): void {
    if (!this.#seated) return;
    this.library.sync();
    if (this.session.branch) catchUp(this.library, this.session);
  }

  sessionAt(branch: Branch, facts: Facts = this.library.find(branch.id)!.facts): Session {
    return new Session({ branch, facts }, this.library.stamp());
  }

  /** Resumes the latest unfinished game with this setup, or else deals it. */
  open(wanted: Wanted): void {
    const branch = latestWith(this.library, wanted);
    const resumed = branch && this.sessionAt(branch);
    const day = dayOf(wanted);
    // A win of these cards on another day must not stand in for this daily.
    const isSpent = resumed && day !== undefined && hasBeenWon(resumed.facts) && resumed.facts.day !== day;
    const session = resumed && !isSpent ? resumed : new Session(setupOf(wanted), this.library.stamp());
    this.#seat(session, session.started, day);
    if (!session.started) this.#tellEnding();
  }

  resume(session: Session): void {
    this.#seat(session, true);
  }

  /** Makes the game in play that day's daily. Returns whether that is news. */
  markAsDaily(day: number | undefined): boolean {
    const { session } = this;
    const { facts } = session;
    if (day === undefined || facts.day === day || hasBeenWon(facts)) return false;
    session.facts = { ...facts, day, ...(hasBeenPlayed(facts) && lateness(day)) };
    if (session.branch) storeFacts(this.library, session);
    return true;
  }

  /** Puts other moves of the same game on the board. */
  jumpTo(game: Game, redo: readonly Move[], resumed: boolean): void {
    const { session } = this;
    const moved = game.moves.length !== this.game.moves.length || resumed;
    Object.assign(session, { game, redo });
    this.#begin(resumed);
    if (moved) storeMoves(this.library, session);
    if (!resumed) this.#tellEnding();
    if (moved) this.#outbox.emit('change', {});
  }

  play(move: Move, allowance: Allowance): void {
    const { session, library } = this;
    const outbox = this.#outbox;
    const [redone] = session.redo;
    session.play(move, allowance);
    prepareToStore(library, session);
    countParting(library, session);
    const repeat = hasBeenWon(session.facts);
    const { game, clock } = session;
    const played = game.moves.at(-1)!;
    if (played === EXTRA_REDEAL && played !== redone) session.count('extraRedeals');
    this.#runClock();
    this.#onNewPosition({ kind: 'move', move: played });
    storeMoves(library, session);

    if (!this.#underWay) outbox.emit('start', {});
    this.#underWay = true;
    if (isRedeal(played)) outbox.emit('redeal', { redealsLeft: limitOfRedeals(game) });
    else outbox.emit('move', { move: played });
    this.#tellEnding();
    const { hints, undos, restarts = 0, extraRedeals = 0 } = session.facts;
    if (game.status === 'won')
      outbox.emit('win', {
        record: recordOf(game),
        elapsedMs: clock.elapsedMs,
        hints,
        undos,
        restarts,
        extraRedeals,
        repeat,
      });
    outbox.emit('change', {});
  }

  /** Takes back all moves after the first `count`, as one undo. */
  undoTo(count: number): void {
    const { session } = this;
    const move = this.game.moves[count];
    session.rewind(count);
    session.count('undos');
    this.#runClock();
    this.#onNewPosition({ kind: 'undo', move });
    storeMoves(this.library, session);
    this.#outbox.emit('undo', { move });
    this.#outbox.emit('change', {});
  }

  /** Counts help against the game, and tells of it if it is a hint. */
  countHelp(hint?: Hint): void {
    const { session, library } = this;
    prepareToStore(library, session);
    session.count('hints');
    storeFacts(library, session);
    if (hint) this.#outbox.emit('hint', hint);
    this.#outbox.emit('change', {});
  }

  attend(attended: boolean): void {
    if (attended === this.#attended) return;
    const { session, library } = this;
    const wasRunning = session.clock.running;
    this.#attended = attended;
    this.#runClock();
    // Merely leaving the page does not refill a storage that has been cleared.
    if (wasRunning && library.recent.games.has(session.facts.id)) storeFacts(library, session);
  }

  #leave(): void {
    if (!this.#seated) return;
    this.session.clock.running = false;
    if (this.session.unfinished) storeFacts(this.library, this.session);
  }

  #seat(session: Session, resumed: boolean, day = dayOf(session.game)): void {
    this.#leave();
    this.session = session;
    this.#seated = true;
    if (session.branch) catchUp(this.library, session);
    if (session.unfinished) storeVisit(this.library, session);
    this.markAsDaily(day);
    this.#begin(resumed);
  }

  #begin(resumed: boolean): void {
    this.#underWay = false;
    this.#runClock();
    this.#onNewPosition({ kind: 'deal' });
    this.#outbox.emit('deal', { resumed });
  }

  #tellEnding(): void {
    if (this.game.status === 'stuck') this.#outbox.emit('stuck', {});
    if (this.game.status === 'lost') this.#outbox.emit('lose', {});
  }

  #runClock(): void {
    const { session } = this;
    session.clock.running = this.#attended && session.started && !session.over;
  }
}
