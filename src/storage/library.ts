// All that a player keeps under one storage name, which other tabs and elements may share.
// Unfinished games and the last few others each have a recent entry. Older ones are gathered into history,
// which only statistics and saves read, so that neither start-up nor a move grows with it.
import { DAY_MS } from '../engine/dates.js';
import type { Branch } from './branch.js';
import { canonical } from './canonical.js';
import {
  branchesIn,
  dataOf,
  mergeData,
  mergeGames,
  NO_DATA,
  type PlayerData,
  type StoredGame,
} from './data.js';
import { Entries } from './entries.js';
import { hasBeenPlayed, isDailyWin, lastStampOf } from './facts.js';
import { NamedStorage, type OpenStorage, type Report } from './named-storage.js';
import { TableNotes } from './table-notes.js';

/** Finished games that stay recent. They move to history when there are twice as many. */
const RECENT_FINISHED = 10;
/** An entry of history takes more games until it is this long: about 500 of them. */
const HISTORY_ENTRY_LENGTH = 20_000;

const latestFirst = (a: StoredGame, b: StoredGame): number => lastStampOf(b.facts) - lastStampOf(a.facts);

/** The table shows whether today's daily is won, in whatever time zone, and must not read the history for that. */
const mustStayRecent = ({ facts, branches }: StoredGame): boolean =>
  branches.length > 0 || (isDailyWin(facts) && facts.day! > Date.now() / DAY_MS - 2);

export class Library {
  readonly tableNotes: TableNotes;
  readonly #storage: NamedStorage;
  readonly #entries: Entries;
  /** Each is worked out when it is first needed after a change. */
  #recent?: PlayerData;
  #whole?: PlayerData;

  constructor(open: OpenStorage, name: string, report: Report) {
    this.#storage = new NamedStorage(open, name, report);
    this.#entries = new Entries(this.#storage, report);
    this.tableNotes = new TableNotes(this.#storage);
    this.sync();
  }

  /** The settings, every unfinished game and the latest finished ones. */
  get recent(): PlayerData {
    return (this.#recent ??= mergeData([...this.#entries.recent().values()]));
  }

  get whole(): PlayerData {
    return (this.#whole ??= mergeData([this.recent, ...this.#entries.history().values()]));
  }

  get branches(): Branch[] {
    return branchesIn(this.recent);
  }

  get hasHistory(): boolean {
    return this.#entries.hasHistory;
  }

  /** How often this library has changed what is stored. What other tabs store is not counted. */
  get writes(): number {
    return this.#entries.writes;
  }

  get isFailing(): boolean {
    return this.#storage.isFailing;
  }

  /** The greatest stamp of any game. */
  get lastPlayed(): number {
    let latest = 0;
    for (const { facts, branches } of this.recent.games.values())
      latest = Math.max(latest, lastStampOf(facts), branches[0]?.at ?? 0);
    return latest;
  }

  /** A stamp that is later than all that are known. */
  stamp(): number {
    const latest = Object.values(this.recent.choices).reduce(
      (most, { at }) => Math.max(most, at),
      this.lastPlayed,
    );
    return Math.max(Date.now(), latest + 1);
  }

  /** Takes in what others have stored, and stores what had to wait. */
  sync(): void {
    const wasFailing = this.isFailing;
    if (!this.#entries.sync()) return;
    this.#changed();
    if (wasFailing) this.#catchUpWithHistory();
  }

  find(id: string): StoredGame | undefined {
    const recent = this.recent.games.get(id);
    if (recent) return recent;
    return mergeData([...this.#entries.history((text) => text.includes(id)).values()]).games.get(id);
  }

  /** Merges one game with what its recent entries hold. */
  put(game: StoredGame): void {
    const { id } = game.facts;
    const { recent } = this;
    const known = recent.games.get(id);
    const merged = mergeGames(known ?? game, game);
    this.#entries.write('recent', dataOf([merged]), this.#holding(id));
    this.#recent = { ...recent, games: new Map(recent.games).set(id, merged) };
    this.#whole = undefined;
    if (!merged.branches.length) this.#moveToHistory();
  }

  choose(name: string, value: unknown): void {
    this.putBesideGames({ ...NO_DATA, choices: { [name]: { value, at: this.stamp() } } });
  }

  /** Stores all but games. Format 1's settings and totals stay where they are, for a tab that still has that release. */
  putBesideGames(data: PlayerData): void {
    const known = { ...this.recent, games: NO_DATA.games };
    if (canonical(mergeData([known, data])) === canonical(known)) return;
    const own = this.#entries.recent(({ games }, key) => !games.size && key.startsWith('recent/'));
    this.#entries.write('recent', data, own);
    this.#changed();
  }

  /** Merges another store's data into this one. */
  merge(data: PlayerData): void {
    const { whole, recent } = this;
    const finished: StoredGame[] = [];
    for (const [id, game] of data.games) {
      const known = whole.games.get(id);
      // Most games are in both stores and alike to the letter, which is quicker to see than that they merge alike.
      if (JSON.stringify(known) === JSON.stringify(game)) continue;
      const merged = mergeGames(known ?? game, game);
      if (known && canonical(known) === canonical(merged)) continue;
      if (mustStayRecent(merged) || recent.games.has(id)) this.put(merged);
      else finished.push(merged);
    }
    finished.sort(latestFirst);
    for (const game of finished.splice(0, RECENT_FINISHED)) this.put(game);
    while (finished.length) this.#entries.write('history', dataOf(finished.splice(0, 1000)), new Map());
    this.putBesideGames({ ...data, games: NO_DATA.games });
  }

  /** Frees a branch's room. The game's facts stay, and a store that still has the branch may bring it back. */
  drop(branch: Branch): void {
    const { facts, branches } = this.recent.games.get(branch.id)!;
    const rest = { facts, branches: branches.filter((each) => each !== branch) };
    const holding = this.#holding(branch.id);
    const withRest = (data: PlayerData): PlayerData => ({
      ...data,
      games: new Map(data.games).set(facts.id, rest),
    });
    if (!rest.branches.length && !hasBeenPlayed(facts)) this.#entries.remove(holding);
    else this.#entries.write('recent', NO_DATA, holding, withRest);
    this.#changed();
    this.#moveToHistory();
  }

  #changed(): void {
    this.#recent = this.#whole = undefined;
  }

  #holding(id: string): Map<string, PlayerData> {
    return this.#entries.recent(({ games }) => games.has(id));
  }

  /** While a write waited, another tab may have finished that game and moved it to history. */
  #catchUpWithHistory(): void {
    const { recent, whole } = this;
    for (const [id, game] of recent.games) {
      const known = whole.games.get(id)!;
      if (canonical(known) !== canonical(game)) this.put(known);
    }
  }

  #moveToHistory(): void {
    const finished = [...this.recent.games.values()].filter((game) => !mustStayRecent(game));
    if (finished.length < 2 * RECENT_FINISHED) return;
    const old = finished.sort(latestFirst).slice(RECENT_FINISHED);
    const [unfilled] = this.#entries.history((text) => text.length < HISTORY_ENTRY_LENGTH);
    const replaced = new Map(old.flatMap(({ facts }) => [...this.#holding(facts.id)]));
    if (unfilled) replaced.set(...unfilled);
    this.#entries.write('history', NO_DATA, replaced);
    this.#changed();
  }
}
