import assert from 'node:assert/strict';
import { it } from 'node:test';
import { careless } from '../../scripts/lib/players.ts';
import { MODES } from '../../src/engine/modes.ts';
import { legalMoves, newGame, play, readChallenge, replay, writeChallenge } from '../../src/headless.ts';
import { DEAD_END } from '../fixtures/boards.js';
import { gapsError, seeded } from '../kit.js';

const RECORD = { deal: 1, mode: 'classic', moves: ['6S', 'QS', 'JC'] };

it('a record comes back from its text, in every mode', () => {
  for (const mode of MODES)
    for (let deal = 1; deal <= 10; deal++) {
      const record = { deal, mode, moves: careless(newGame({ deal, mode }), seeded(deal)) };
      const text = writeChallenge(record);
      assert.match(text, /^[\w-]+$/);
      assert.deepEqual(readChallenge(` ${text}\n`), record);
    }
});

it('a layout and an extra redeal come back too', () => {
  const record = { deal: 999_999, mode: 'one-deal', cards: DEAD_END, moves: ['QS', 'extra-redeal'] };
  assert.deepEqual(
    replay(readChallenge(writeChallenge(record)), { extraRedeals: 1 }),
    replay(record, { extraRedeals: 1 }),
  );
});

it('a numbered game of 150 moves takes at most 200 characters, even with the most choices at each move', () => {
  for (const mode of ['relaxed', 'two-way'])
    for (let deal = 1; deal <= 5; deal++) {
      let game = newGame({ deal, mode });
      while (game.moves.length < 150 && legalMoves(game).length)
        game = legalMoves(game)
          .map((move) => play(game, move))
          .sort((a, b) => legalMoves(b).length - legalMoves(a).length)[0];
      assert.equal(game.moves.length, 150);
      assert.ok(writeChallenge(game).length <= 200);
    }
});

it('the format is frozen', () => assert.equal(writeChallenge(RECORD), '1AAAAgAAbQxhw85q'));

it('text that is cut, changed or no text at all is a bad record', () => {
  const text = writeChallenge(RECORD);
  const cut = [...text].map((_, length) => text.slice(0, length));
  const changed = [...text].map(
    (own, at) => text.slice(0, at) + (own === 'A' ? 'B' : 'A') + text.slice(at + 1),
  );
  for (const damaged of [...cut, ...changed, `${text}A`, null, 5, {}, 'A'.repeat(1e6)])
    assert.throws(() => readChallenge(damaged), gapsError('bad-record'));
});
