// The modes with other boards or other moves.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { boardOf, firstDealOf } from '../../src/engine/dealing.ts';
import { classicWith } from '../../src/engine/modes.ts';
import { deckFor } from '../../src/engine/shuffle.ts';
import { legalMoves, newGame, play, replay } from '../../src/headless.ts';
import { LAST_MOVE } from '../fixtures/boards.js';
import { gapsError, rowsOf } from '../kit.js';

const { games } = JSON.parse(readFileSync('test/fixtures/family.json', 'utf8'));

for (const { mode, deal, roundOpenings, winningMoves, total, score } of games) {
  it(`plays the worked ${mode} game`, () => {
    const seen = (game) => ({ board: rowsOf(game), legal: legalMoves(game).sort().join(' ') });
    let game = newGame({ deal, mode });
    const openings = [seen(game)];
    for (const move of winningMoves.split(' ')) {
      assert.ok(legalMoves(game).includes(move), move);
      game = play(game, move);
      if (move === 'redeal') openings.push(seen(game));
    }
    assert.deepEqual(openings, roundOpenings);
    assert.deepEqual([game.status, game.home, game.total, game.score], ['won', total, total, score]);
  });
}

describe('two-way', () => {
  const spades = (row) => newGame({ mode: 'two-way', cards: LAST_MOVE.replace(/2S.*/, row) });

  it('records a move between both neighbours as the plain one', () => {
    const game = spades('2S 3S 4S 5S 6S 7S 8S 9S -- JS QS KS TS');
    assert.deepEqual(legalMoves(game), ['TS', 'redeal']);
    assert.deepEqual([play(game, 'ts<').moves, replay({ ...game, moves: ['TS<'] }).moves], [['TS'], ['TS']]);
  });

  it('moves no card that is home, and does not wrap around', () => {
    assert.deepEqual(legalMoves(spades('2S 3S 4S 5S 6S 7S 8S 9S KS -- TS JS QS')), ['redeal']);
    const wrapped = spades('9S 2S 3S 4S 5S 6S 7S 8S TS JS QS KS --');
    assert.throws(() => play(wrapped, '8S<'), gapsError('illegal-move'));
  });

  it('takes only a Two into a left gap', () => {
    const game = spades('-- 4S 3S 5S 6S 7S 8S 9S TS JS QS KS 2S');
    assert.deepEqual(legalMoves(game), ['2S:4', 'redeal']);
  });

  it('is alone in allowing a move before a successor', () => {
    assert.throws(() => play(newGame({ deal: 230 }), '7C<'), gapsError('illegal-move'));
  });
});

describe('layouts', () => {
  const dealt = deckFor(253, 1).join(' ');

  it('name the Aces in blue-moon, and keep them', () => {
    const game = newGame({ mode: 'blue-moon', cards: dealt });
    assert.deepEqual([game.cards, game.board], [dealt, newGame({ mode: 'blue-moon', deal: 253 }).board]);
    assert.throws(
      () => newGame({ mode: 'blue-moon', cards: LAST_MOVE }),
      gapsError('bad-cards', /Aces are named/),
    );
  });

  it('hold as many cells as the mode deals', () => {
    const game = newGame({ mode: 'mini', deal: 134 });
    assert.deepEqual(newGame({ mode: 'mini', cards: rowsOf(game).join('\n') }).board, game.board);
    assert.throws(
      () => newGame({ mode: 'mini', cards: dealt }),
      gapsError('bad-cards', /mini has no .*52 cells/),
    );
  });
});

it('a Two in blue-moon goes only after its own Ace', () => {
  const game = replay({ ...games[3], moves: games[3].winningMoves.split(' ').slice(0, 17) });
  assert.deepEqual(
    legalMoves(game).filter((move) => move[0] === '2'),
    ['2C:4'],
  );
  assert.throws(() => play(game, '2S:4'), gapsError('illegal-move'));
  assert.throws(() => play(game, 'AH'), gapsError('bad-move'));
});

it('a row such as Red Moon’s deals a gap after each Ace', () => {
  const rules = classicWith({ aces: true, anchored: true, gapsFirst: true });
  const cells = boardOf(rules, firstDealOf(rules, deckFor(1, 1)));
  assert.deepEqual(
    [0, 14, 28, 42].map((start) => [cells[start][0], cells[start + 1]]),
    Array(4).fill(['A', null]),
  );
  assert.equal(new Set(cells).size, 53);
});
