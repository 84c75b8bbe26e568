// One player's table: the game in play and the shelf behind it. Controls ask, this decides, and events tell.
import { REDEAL, type Move } from '../engine/cards.js';
import { GapsError, quote } from '../engine/errors.js';
import { positionOf, recordOf, setupOf, type Game, type Setup } from '../engine/game.js';
import { redealsLeft, type Position } from '../engine/rules.js';
import { dailyDeal, today } from './daily.js';
import type { Extras, Hint, TableEvent } from './events.js';
import {
  MAX_GAMES,
  readGame,
  readList,
  readSettings,
  readTally,
  readVersioned,
  VERSION,
  type Save,
} from './format.js';
import { isSameGame, Session } from './session.js';
import type { Settings } from './settings.js';
import { Shelf, type Entry } from './shelf.js';
import { statsOf, tallyMove, type Stats } from './stats.js';

export class Table {
  /** Both are set by the first `act`, which must call `useStorage` and `open`. */
  shelf!: Shelf;
  session!: Session;
  /** Where the game in play is stored, while it is unfinished. */
  #entry?: Entry;
  /** A move has been made since the game was dealt, replayed or resumed. */
  #underWay = false;
  /** The player is there: the page is shown and the game is not paused. */
  #attended = false;
  #acting = false;
  readonly #outbox: [name: keyof Extras, extra: object, game?: Game][] = [];
  readonly #listener: (event: TableEvent) => void;

  readonly #onNewPosition?: () => void;

  /** `onNewPosition` is called at the moment of each change, before any event tells of it. */
  constructor(listener: (event: TableEvent) => void, onNewPosition?: () => void) {
    this.#listener = listener;
    this.#onNewPosition = onNewPosition;
  }

  get game(): Game {
    return this.session.game;
  }

  get position(): Position {
    return positionOf(this.game);
  }

  get stats(): Stats {
    return statsOf(this.shelf.tally, today());
  }

  /**
   * Every change runs in here. Bad input becomes an event, and events go out only once the state is whole,
   * in order, even when a listener acts in its turn.
   */
  act<T>(change: () => T): T | undefined {
    const outermost = !this.#acting;
    let result: T | undefined;
    this.#acting = true;
    try {
      result = change();
    } catch (error) {
      this.report(error);
    }
    if (!outermost) return result;
    try {
      for (let next; (next = this.#outbox.shift());) {
        const [name, extra, { deal, mode, round, home, moves } = this.game] = next;
        const detail = { deal, mode, round, home, moveCount: moves.length, ...extra };
        this.#listener({ name, detail } as TableEvent);
      }
    } finally {
      this.#acting = false;
    }
    return result;
  }

  emit<Name extends keyof Extras>(name: Name, extra: Extras[Name]): void {
    this.act(() => this.#outbox.push([name, extra, (this.session as Session | undefined)?.game]));
  }

  /** Anything but a GapsError comes from a getter or a proxy in the host's value. */
  report = (error: unknown): void => {
    const { code, message } =
      error instanceof GapsError
        ? error
        : new GapsError(
            'bad-value',
            `A value could not be read: ${quote(error instanceof Error ? error.message : error)}`,
          );
    this.emit('error', { code, message });
  };

  useStorage(name: string): void {
    this.#storeTime();
    this.#entry = undefined;
    this.shelf = new Shelf(name, this.report);
  }

  /** Resumes the latest unfinished game with this setup, or else deals it. */
  open(setup: Setup, entry = this.#latest(setup)): void {
    const session = new Session(entry?.game ?? setupOf(setup));
    if (!setup.cards && setup.deal === dailyDeal(today())) session.day = today();
    this.#seat(session, entry, !!entry);
    if (!entry) this.#tellEnding();
  }

  replayDeal(): void {
    const moved = this.game.moves.length > 0;
    this.session.rewind(0);
    this.#seat(this.session, this.#entry, false);
    this.#tellEnding();
    if (moved) this.emit('change', {});
  }

  play(move: Move): void {
    const { session } = this;
    const first = !session.started;
    session.play(move);
    session.won ||= this.shelf.wasWon(this.#entry);
    this.#onNewPosition?.();
    const { game, hints, undos, won: repeat } = session;
    const played = game.moves.at(-1)!;
    session.won ||= game.status === 'won';
    this.#store();
    if (!repeat && (first || session.over)) this.shelf.tally = tallyMove(this.shelf.tally, session, first);

    if (!this.#underWay) this.emit('start', {});
    this.#underWay = true;
    const left = redealsLeft(game);
    if (played === REDEAL) this.emit('redeal', { redealsLeft: left < Infinity ? left : null });
    else this.emit('move', { move: played });
    this.#tellEnding();
    if (game.status === 'won') {
      this.emit('win', { record: recordOf(game), elapsedMs: session.clock.elapsedMs, hints, undos, repeat });
    }
    this.emit('change', {});
  }

  /** Takes back all moves after the first `count`, as one undo. */
  undoTo(count: number): void {
    const move = this.game.moves[count];
    this.session.rewind(count);
    this.session.undos++;
    this.#onNewPosition?.();
    this.#store();
    this.emit('undo', { move });
    this.emit('change', {});
  }

  /** Counts help against the game, and tells of it if it is a hint. */
  countHelp(hint?: Hint): void {
    this.session.hints++;
    this.#store();
    if (hint) this.emit('hint', hint);
    this.emit('change', {});
  }

  choose<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    const { settings } = this.shelf;
    if (settings[name] === value) return;
    this.shelf.settings = { ...settings, [name]: value };
    this.emit('change', {});
  }

  attend(attended: boolean): void {
    if (attended === this.#attended) return;
    this.#attended = attended;
    this.#runClock();
    this.#storeTime();
  }

  /** The unfinished games besides the one in play. */
  get others(): Entry[] {
    const own = this.shelf.holds(this.#entry) ? this.#entry.key : '';
    return this.shelf.entries.filter(({ key }) => key !== own);
  }

  save(): Save {
    return structuredClone({
      version: VERSION,
      current: this.session.toSaved(),
      games: this.others.map(({ game }) => game),
      settings: this.shelf.settings,
      stats: this.shelf.tally,
    });
  }

  /** Returns whether the save was whole. A damaged part is reported and left out; a wrong shape throws. */
  restore(value: unknown): boolean {
    const saved = readVersioned(value);
    const list = readList('games', saved.games);
    if (list.length > MAX_GAMES * 2)
      throw new GapsError('too-long', `A save keeps ${MAX_GAMES} games, not ${list.length}.`);
    let whole = true;
    const part = <T>(read: (value: unknown) => T, field: unknown): T | undefined => {
      const result = this.act(() => read(field));
      whole &&= !!result;
      return result;
    };
    const current = part(readGame, saved.current);
    const games = list.flatMap((game) => part(readGame, game) ?? []);
    const settings = part(readSettings, saved.settings);
    const tally = part(readTally, saved.stats);

    const { shelf } = this;
    if (settings) shelf.settings = settings;
    if (tally) shelf.tally = tally;
    const session = current && new Session(current);
    // A game that has not begun says nothing about one with the same cards that has.
    const adopted = session?.started ? [current!, ...games] : games;
    for (const entry of shelf.entries)
      if (adopted.some((game) => isSameGame(game, entry.game))) shelf.remove(entry);
    for (const game of games.reverse()) if (new Session(game).unfinished) shelf.put(game);

    // Of the games that the save lacks, the one just left is the last to make room.
    if (!adopted.some((game) => isSameGame(game, this.game))) this.#store();

    const begun = current && !session?.started && this.#latest(current);
    if (begun) this.open(current, begun);
    else if (session) this.#seat(session, undefined, true);
    return whole;
  }

  #latest(setup: Setup): Entry | undefined {
    return this.shelf.entries.find(({ game }) => isSameGame(game, setup));
  }

  #seat(session: Session, entry: Entry | undefined, resumed: boolean): void {
    this.#storeTime();
    this.session = session;
    this.#entry = entry;
    this.#underWay = false;
    this.#onNewPosition?.();
    this.#store();
    this.emit('deal', { resumed });
  }

  #tellEnding(): void {
    if (this.game.status === 'stuck') this.emit('stuck', {});
    if (this.game.status === 'lost') this.emit('lose', {});
  }

  #runClock(): void {
    const { session } = this;
    session.clock.running = this.#attended && session.started && !session.over;
  }

  #store(): void {
    const { session, shelf } = this;
    this.#runClock();
    session.won ||= shelf.wasWon(this.#entry);
    if (!session.unfinished) shelf.retire(this.#entry);
    this.#entry = session.unfinished ? shelf.put(session.toSaved(), this.#entry) : undefined;
  }

  #storeTime(): void {
    if (this.#entry) this.shelf.putTime(this.#entry, this.session.clock.elapsedMs);
  }
}
