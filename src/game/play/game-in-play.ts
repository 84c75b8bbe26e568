// The game in play: every change to it is stored and told as events here.
import type { Position } from '../../engine/board.js';
import { EXTRA_REDEAL, isRedeal, type Move } from '../../engine/cards.js';
import {
  isSameSetup,
  positionOf,
  setupOf,
  type Allowance,
  type Game,
  type Setup,
} from '../../engine/game.js';
import type { Branch } from '../../storage/branch.js';
import { hasBeenPlayed, hasBeenWon, mergeFacts, type Facts } from '../../storage/facts.js';
import { Library } from '../../storage/library.js';
import type { OpenStorage } from '../../storage/named-storage.js';
import { Calendar } from '../dealing/calendar.js';
import { dayOf, type Wanted } from '../dealing/daily.js';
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
import { lastInPlay, latestWith } from '../keeping/unfinished.js';
import { mergeKeepingBests } from '../stats/best-streaks.js';
import type { Change, Hint } from '../store/events.js';
import type { Outbox } from '../store/outbox.js';
import { tellEnding } from './endings.js';
import { Sitting } from './sitting.js';

/**
 * Why a game is on the table: the player's `choice` (or a method that stands in for it), an attribute of the `host`,
 * or because it was `brought` by a save, a visit or a lesson.
 */
export type OpenedBy = 'choice' | 'host' | 'brought';

export class GameInPlay {
  /** The library and the sitting are set at start-up, by `useStorage` and then `openGame`. */
  library!: Library;
  sitting!: Sitting;
  openedBy: OpenedBy = 'brought';
  calendar = new Calendar();
  /** The unfinished game that was in play last when this storage name was opened. */
  lastVisit?: Branch;
  /** A move has been made since the game was dealt, replayed or resumed. */
  #underWay = false;
  /** The player is at the game, so its clock may run. */
  #attended = false;
  /** The sitting belongs to `library`, which for a moment it does not when the storage name changes. */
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
    return this.sitting.game;
  }

  get position(): Position {
    return positionOf(this.game);
  }

  get today(): number {
    return this.calendar.today;
  }

  get isUnderWay(): boolean {
    return this.#underWay && !this.sitting.over;
  }

  /** Whether these cards are on the table, and have not been won there. */
  isPlaying(setup: Setup): boolean {
    return this.#seated && isSameSetup(setup, this.game) && this.game.status !== 'won';
  }

  useStorage(name: string): void {
    this.leave();
    this.library = new Library(this.#storage, name, this.#outbox.report);
    this.lastVisit = lastInPlay(this.library);
  }

  /** Moves to another storage name with all that has been kept so far, and with the game in play. */
  carryOverTo(name: string): void {
    if (this.sitting.branch) storeFacts(this.library, this.sitting);
    const { whole } = this.library;
    this.library = new Library(this.#storage, name, this.#outbox.report);
    mergeKeepingBests(this.library, whole);
    this.lastVisit = lastInPlay(this.library);
    if (this.sitting.unfinished) storeVisit(this.library, this.sitting);
  }

  /** Takes in what other tabs and elements have stored. */
  sync(): void {
    if (!this.#seated) return;
    this.library.sync();
    if (this.sitting.branch) catchUp(this.library, this.sitting);
  }

  sittingAt(branch: Branch, facts: Facts = this.library.find(branch.id)!.facts): Sitting {
    return new Sitting({ branch, facts }, this.library.stamp());
  }

  /** Resumes the latest unfinished game with this setup, or else deals it. */
  open(wanted: Wanted): void {
    const branch = latestWith(this.library, wanted);
    const resumed = branch && this.sittingAt(branch);
    const day = dayOf(wanted, this.today);
    // A win of these cards on another day must not stand in for this daily.
    const isSpent = resumed && day !== undefined && hasBeenWon(resumed.facts) && resumed.facts.day !== day;
    const sitting = resumed && !isSpent ? resumed : new Sitting(setupOf(wanted), this.library.stamp());
    this.#seat(sitting, sitting.started, day);
    if (!sitting.started) tellEnding(this.#outbox, sitting, sitting.facts);
  }

  resume(sitting: Sitting): void {
    this.#seat(sitting, true);
  }

  /** Makes the game in play that day's daily. */
  markAsDaily(day: number | undefined): void {
    const { sitting } = this;
    const { facts } = sitting;
    if (day === undefined || facts.day === day || hasBeenWon(facts)) return;
    sitting.facts = { ...facts, day, ...(hasBeenPlayed(facts) && lateness(day, this.today)) };
    if (sitting.branch) storeFacts(this.library, sitting);
  }

  /** Puts other moves of the same game on the board. */
  jumpTo(game: Game, redo: readonly Move[], resumed: boolean): void {
    const { sitting } = this;
    const moved = game.moves.length !== this.game.moves.length || resumed || sitting.isResigned;
    Object.assign(sitting, { game, redo, isResigned: false });
    this.#begin(resumed);
    if (moved) storeMoves(this.library, sitting, this.today);
    if (!resumed) tellEnding(this.#outbox, sitting, sitting.facts);
  }

  play(move: Move, allowance: Allowance): void {
    const { sitting, library } = this;
    const outbox = this.#outbox;
    const [redone] = sitting.redo;
    const homeBefore = this.game.home;
    sitting.play(move, allowance);
    prepareToStore(library, sitting, this.today);
    countParting(library, sitting);
    sitting.facts = mergeFacts(sitting.facts, { hints: sitting.facts.hintsOnNextMove });
    const earlier = sitting.facts;
    const { game } = sitting;
    const played = game.moves.at(-1)!;
    if (played === EXTRA_REDEAL && played !== redone) sitting.count('extraRedeals');
    this.#runClock();
    this.#onNewPosition({ kind: 'move', move: played, homeBefore });
    storeMoves(library, sitting, this.today);

    if (!this.#underWay) outbox.emit('start', {});
    this.#underWay = true;
    if (isRedeal(played)) outbox.emit('redeal', { redealsLeft: limitOfRedeals(game) });
    else outbox.emit('move', { move: played });
    tellEnding(outbox, sitting, earlier);
  }

  /** Ends the game as a loss where it stands. */
  resign(): void {
    const earlier = this.sitting.facts;
    this.#setResigned(true);
    tellEnding(this.#outbox, this.sitting, earlier);
  }

  /** Takes back a resignation, which counts as an undo. */
  reopen(): void {
    this.sitting.count('undos');
    this.#setResigned(false);
  }

  /** Takes back all moves after the first `count`, as one undo. */
  undoTo(count: number): void {
    const { sitting } = this;
    const move = this.game.moves[count];
    prepareToStore(this.library, sitting, this.today);
    sitting.rewind(count);
    sitting.count('undos');
    this.#runClock();
    this.#onNewPosition({ kind: 'undo', move });
    storeMoves(this.library, sitting, this.today);
    this.#outbox.emit('undo', { move });
  }

  /** Counts help against the game, and tells of it if it is a hint. */
  countHelp(hint?: Hint): void {
    const { sitting, library } = this;
    prepareToStore(library, sitting, this.today);
    sitting.count('hints');
    storeFacts(library, sitting);
    if (hint) this.#outbox.emit('hint', hint);
  }

  /** Notes help that counts as a hint only if the player plays on, so that no result changes by being looked at. */
  countHelpOnNextMove(): void {
    const { sitting, library } = this;
    prepareToStore(library, sitting, this.today);
    sitting.facts = mergeFacts(sitting.facts, { hintsOnNextMove: sitting.facts.hints + 1 });
    storeFacts(library, sitting);
  }

  /** `mayStore` says whether the time that has been played is stored if the clock stops. */
  attend(attended: boolean, mayStore: boolean): void {
    if (attended === this.#attended) return;
    const { sitting, library } = this;
    const wasRunning = sitting.clock.running;
    this.#attended = attended;
    this.#runClock();
    // Merely leaving the page does not refill a storage that has been cleared.
    if (mayStore && wasRunning && library.recent.games.has(sitting.facts.id)) storeFacts(library, sitting);
  }

  /** Stores the sitting and gets up from it. Another game must be opened before the command ends. */
  leave(): void {
    if (!this.#seated) return;
    this.#seated = false;
    this.sitting.clock.running = false;
    if (this.sitting.unfinished) storeFacts(this.library, this.sitting);
  }

  #seat(sitting: Sitting, resumed: boolean, day = dayOf(sitting.game, this.today)): void {
    this.leave();
    this.sitting = sitting;
    this.#seated = true;
    if (sitting.branch) catchUp(this.library, sitting);
    if (sitting.unfinished) storeVisit(this.library, sitting);
    this.markAsDaily(day);
    this.#begin(resumed);
  }

  #begin(resumed: boolean): void {
    this.#underWay = false;
    this.#runClock();
    this.#onNewPosition({ kind: 'deal' });
    this.#outbox.emit('deal', { resumed });
  }

  #setResigned(isResigned: boolean): void {
    const { sitting, library } = this;
    prepareToStore(library, sitting, this.today);
    sitting.isResigned = isResigned;
    this.#runClock();
    this.#onNewPosition({ kind: isResigned ? 'resign' : 'reopen' });
    storeMoves(library, sitting, this.today);
  }

  #runClock(): void {
    const { sitting } = this;
    sitting.clock.running = this.#attended && sitting.started && !sitting.over;
  }
}
