import type { Move } from '../../engine/cards.js';
import { gameAfter, newGame, play, type Allowance, type Game, type Setup } from '../../engine/game.js';
import type { Status } from '../../engine/rules.js';
import { gameOf, isResigned, type Branch } from '../../storage/branch.js';
import { blankFacts, hasBeenWon, mergeFacts, type Facts } from '../../storage/facts.js';
import { randomId } from '../../storage/ids.js';
import { Clock } from './clock.js';

/** One sitting at a game: its moves, with undo and redo, its clock, and what is known to have happened to it. */
export class Sitting {
  /** Names this sitting in the versions of the branches that it stores. */
  readonly id = randomId();
  /** A stamp. */
  readonly openedAt: number;
  readonly clock: Clock;
  game: Game;
  /** The moves that were taken back, next first. */
  redo: readonly Move[];
  facts: Facts;
  /** The moves as they were resumed or last stored. None until there has been something to store. */
  branch?: Branch;
  /** The player has given the game up where it stands. */
  isResigned: boolean;
  /** It has been played on beside another branch of the same game. */
  hasParted = false;
  /** The game has been won, either in this sitting or before it. */
  knowsOfWin: boolean;

  /** Deals a setup, or resumes a branch that this release can play. */
  constructor(from: Setup | { branch: Branch; facts: Facts }, openedAt: number) {
    const stored = 'branch' in from ? from : undefined;
    this.openedAt = openedAt;
    this.game = stored ? gameOf(stored.branch)! : newGame(from as Setup);
    this.redo = stored?.branch.redo ?? [];
    this.facts = stored?.facts ?? blankFacts(randomId(), this.game);
    this.branch = stored?.branch;
    this.isResigned = !!stored && isResigned(stored.branch);
    this.knowsOfWin = hasBeenWon(this.facts);
    this.clock = new Clock(this.facts.elapsedMs);
  }

  /** A move has been made, even if it was taken back. */
  get started(): boolean {
    return this.game.moves.length + this.redo.length > 0;
  }

  get unfinished(): boolean {
    return this.started && this.game.status !== 'won';
  }

  /** The game's status, except that a game which has been given up is lost. */
  get outcome(): Status {
    return this.isResigned ? 'lost' : this.game.status;
  }

  get over(): boolean {
    return this.outcome === 'won' || this.outcome === 'lost';
  }

  count(name: 'hints' | 'undos' | 'restarts' | 'extraRedeals'): void {
    this.facts = mergeFacts(this.facts, { [name]: (this.facts[name] ?? 0) + 1 });
  }

  /** Making the move that Redo would make keeps the rest of the way forward. */
  play(move: Move, allowance: Allowance): void {
    this.game = play(this.game, move, allowance);
    this.redo = this.redo[0] === this.game.moves.at(-1) ? this.redo.slice(1) : [];
  }

  /** Goes back to the position after `count` moves. */
  rewind(count: number): void {
    const { moves } = this.game;
    this.isResigned = false;
    this.game = gameAfter(this.game, count);
    this.redo = [...moves.slice(count), ...this.redo];
  }
}
