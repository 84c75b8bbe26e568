// Whatever a reader is given, it returns something sound or throws a GapsError.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import fc from 'fast-check';
import { GapsError, legalMoves, newGame, play, replay, solve } from '../../src/headless.ts';
import { LAST_MOVE } from '../fixtures/boards.js';
import { openTab } from '../game/kit.js';
import { quickOrSweep } from '../sizes.js';

const SEEDED = { seed: 1, numRuns: 500 };
const key = fc.constantFrom('deal', 'mode', 'cards', 'moves', 'timeMs', '__proto__', 'constructor');
const values = [
  fc.string(),
  fc.double(),
  fc.nat(60),
  fc.constantFrom(null, undefined, true, 'classic', '6S', '__proto__'),
];
const junk = fc.anything({
  key,
  values,
  withBigInt: true,
  withNullPrototype: true,
  withSparseArray: true,
  maxDepth: 2,
});

function soundOrRefused(read) {
  let game;
  try {
    game = read();
  } catch (error) {
    return assert.ok(error instanceof GapsError && error.message.length < 600, error);
  }
  if (game.board) assert.equal(new Set(game.board.flat()).size, 49);
}

it('the engine takes junk anywhere', () => {
  const game = newGame({ deal: 1 });
  const readers = [
    newGame,
    replay,
    legalMoves,
    (value) => play(game, value),
    (value) => solve(value, { timeMs: 0 }),
    (moves) => replay({ deal: 1, moves }),
    (cards) => newGame({ cards }),
  ];
  fc.assert(
    fc.property(junk, (value) => readers.forEach((read) => soundOrRefused(() => read(value)))),
    SEEDED,
  );
});

it('the layout reader takes any slip of the hand', () => {
  const slip = (at, length, text) => LAST_MOVE.slice(0, at) + text + LAST_MOVE.slice(at + length);
  const slips = fc.tuple(fc.nat(155), fc.nat(4), fc.string({ unit: 'binary', maxLength: 3 }));
  fc.assert(
    fc.property(slips, (parts) => soundOrRefused(() => newGame({ cards: slip(...parts) }))),
    SEEDED,
  );
});

for (const format of [1, 2])
  it(`restore() takes junk in any field of format ${format}, and keeps the game that was in play`, () => {
    const { saved } = JSON.parse(readFileSync(`test/fixtures/format-${format}.json`, 'utf8'));
    const pathsIn = (value) =>
      Object(value) === value
        ? Object.keys(value)
            .slice(0, 12)
            .flatMap((name) => [[name], ...pathsIn(value[name]).map((path) => [name, ...path])])
        : [];
    fc.assert(
      fc.property(fc.constantFrom(...pathsIn(saved)), junk, (path, value) => {
        const spoilt = structuredClone(saved);
        path.slice(0, -1).reduce((at, name) => at[name], spoilt)[path.at(-1)] = value;
        const tab = openTab({ deal: 12055, mode: 'relaxed' });
        tab.play('redeal');
        tab.restore(spoilt);
        const after = JSON.parse(JSON.stringify(tab.store.save()));
        assert.ok([after.current, ...after.games].some(({ deal, moves }) => deal === 12055 && moves.length));
        assert.equal(openTab().restore(after), true);
      }),
      { ...SEEDED, numRuns: quickOrSweep(50, 500) },
    );
  });
