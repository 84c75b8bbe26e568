// The storage of a player with a long past, written game by game as the element writes it.
import { legalMoves, newGame, play, type Mode } from '../../src/headless.js';
import { recordOf } from '../../src/engine/game.js';
import { dealOfDay } from '../../src/engine/daily.js';
import { keepBestStreaks } from '../../src/game/stats/best-streaks.js';
import type { StoredGame } from '../../src/storage/data.js';
import { blankFacts, type Facts } from '../../src/storage/facts.js';
import { idOf } from '../../src/storage/ids.js';
import { Library } from '../../src/storage/library.js';
import { range, seeded } from '../lib/numbers.js';

export type Stored = Record<string, string>;

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const FIRST_START = Date.UTC(2015, 0, 1);
const MODES: Mode[] = ['classic', 'classic', 'classic', 'relaxed', 'anchored', 'addiction', 'one-deal'];

/** Sittings of about four games, minutes apart, with up to a day between. A third of them begin with the daily. */
function finishedGames(count: number): StoredGame[] {
  const random = seeded(1);
  const between = (least: number, most: number): number => least + Math.floor(random() * (most - least + 1));
  let now = FIRST_START;
  return range(0, count).map((index) => {
    const isNewSitting = random() < 1 / 4;
    const startedAt = now + (isNewSitting ? between(60 * MINUTE_MS, DAY_MS) : between(5000, 5 * MINUTE_MS));
    const day = isNewSitting && random() < 1 / 3 ? Math.floor(startedAt / DAY_MS) : undefined;
    const counts = {
      elapsedMs: between(2 * MINUTE_MS, 15 * MINUTE_MS),
      hints: random() < 0.25 ? between(1, 8) : 0,
      undos: random() < 0.4 ? between(1, 40) : 0,
    };
    now = startedAt + counts.elapsedMs + between(0, MINUTE_MS);
    const away = random() < 0.5 ? 0 : between(4, 40);
    const facts: Facts = {
      id: idOf(`finished ${index}`),
      ...(day
        ? { mode: 'classic', deal: dealOfDay(day, 'classic'), day }
        : { mode: MODES[between(0, MODES.length - 1)], deal: between(1, 999_999) }),
      ...counts,
      startedAt,
      ending: { ...counts, at: now, moves: between(60, 180), round: between(2, 3), away },
    };
    return { facts, branches: [] };
  });
}

function unfinishedGame(deal: number, moves: number, at: number): StoredGame {
  const random = seeded(deal);
  let game = newGame({ deal, mode: 'relaxed' });
  while (game.moves.length < moves) {
    const choices = legalMoves(game).filter((move) => move !== 'redeal');
    game = play(game, choices[Math.floor(random() * choices.length)] ?? 'redeal');
    // Even random moves sometimes win.
    if (game.status === 'won') game = newGame(game);
  }
  const id = idOf(`unfinished ${deal}`);
  const includes = { [idOf(id)]: moves };
  return {
    facts: { ...blankFacts(id, game), startedAt: at, elapsedMs: 8 * MINUTE_MS },
    branches: [{ ...recordOf(game), id, redo: [], won: false, includes, at, playedAt: at }],
  };
}

function changed(before: Stored, change: (library: Library) => void): Stored {
  const stored = { ...before };
  const storage = Object.defineProperties(stored, {
    getItem: { value: (key: string) => stored[key] ?? null },
    setItem: { value: (key: string, text: string) => (stored[key] = text) },
    removeItem: { value: (key: string) => delete stored[key] },
  }) as unknown as Storage;
  const library = new Library(
    () => storage,
    '',
    (error) => {
      throw error;
    },
  );
  change(library);
  return { ...stored };
}

const withGames = (before: Stored, games: (library: Library) => StoredGame[]): Stored =>
  changed(before, (library) => games(library).forEach((game) => library.put(game)));

/** The element writes the best streaks down as games end. Storage from an earlier release may lack them. */
export const withStreaks = (before: Stored): Stored => changed(before, keepBestStreaks);

export const withFinished = (count: number): Stored => withGames({}, () => finishedGames(count));

export const withUnfinished = (before: Stored, count: number, moves: number): Stored =>
  withGames(before, ({ lastPlayed }) =>
    range(1, count).map((index) => unfinishedGame(500_000 + index, moves, lastPlayed + index * DAY_MS)),
  );
