// What a server relies on: scores, dated dailies, and extra redeals that nobody granted.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { dailyDeal, legalMoves, newGame, play, replay, solve } from '../../src/headless.ts';
import { DEAD_END, LAST_MOVE, longRecord } from '../fixtures/boards.js';
import { gapsError } from '../kit.js';

it('the score is 5 a card, and a win adds for moves and rounds saved', () => {
  const game = newGame({ cards: LAST_MOVE });
  assert.deepEqual([game.score, play(game, 'KS').score], [235, 240 + 2 * 299 + 300]);
  assert.equal(play(replay(longRecord(401)), '2D:2').score, 240 + 300);
});

describe('dailyDeal', () => {
  it('gives the released table’s number in any mode', () => {
    assert.deepEqual([dailyDeal('2027-01-01'), dailyDeal(' 2027-01-01 ', 'mini')], [99074, 99074]);
  });

  it('refuses a date that does not exist or could be read two ways', () => {
    for (const date of [
      '2026-02-30',
      '2026-13-01',
      '01/02/2026',
      '2026-12-24T10:00',
      20_000,
      new Date(),
      undefined,
    ])
      assert.throws(() => dailyDeal(date), gapsError('bad-deal', /2026-12-24/));
  });
});

describe('an extra redeal', () => {
  const lost = replay({ cards: DEAD_END, mode: 'one-deal', moves: ['QS'] });
  const record = { ...lost, moves: ['QS', 'extra-redeal'] };
  const illegal = gapsError('illegal-move', /extra-redeal/);

  it('is refused unless it is allowed, also through map, reduce and a copied game', () => {
    assert.throws(() => replay(record), illegal);
    assert.throws(() => [lost, record].map(replay), illegal);
    assert.throws(() => record.moves.reduce(play, newGame(lost)), illegal);
    assert.throws(() => play(record, 'TS'), illegal);
    assert.throws(() => replay(record, { extraRedeals: -1 }), gapsError('bad-value'));
  });

  it('deals as a redeal would, and only in a lost game', () => {
    const game = play(lost, 'extra-redeal', { extraRedeals: 1 });
    assert.deepEqual(game.board, replay({ cards: DEAD_END, moves: ['QS', 'redeal'] }).board);
    assert.deepEqual(replay(record, { extraRedeals: 1 }), game);
    assert.equal(solve(game).line.reduce(play, game).round, 2);
    assert.throws(() => play(newGame(lost), 'extra-redeal', { extraRedeals: 1 }), illegal);
  });

  it('is never listed or counted on', () => {
    assert.deepEqual([legalMoves(lost), solve(lost).verdict], [[], 'unwinnable']);
  });
});
