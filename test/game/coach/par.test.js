import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { careless, ruleOfThumb } from '../../../scripts/lib/players.ts';
import { positionOf } from '../../../src/engine/game.ts';
import { MODES } from '../../../src/engine/modes.ts';
import { forkOf } from '../../../src/game/review/review.ts';
import { legalMoves, newGame, play, replay } from '../../../src/headless.ts';
import { par as parTask } from '../../../src/solver/advise.ts';
import { finish } from '../../../src/solver/task.ts';
import { seeded } from '../../kit.js';
import { answered, askUnhurried, openTab } from '../kit.js';

const IDLE = { whenIdle: async () => {} };
const parOf = (game) => finish(parTask(positionOf(game)));
const after = (game, line) => line.reduce((before, move) => play(before, move), game);
const firstRound = (line) => line.slice(0, [...line, 'redeal'].indexOf('redeal'));

async function afterFirstRound(attributes) {
  const tab = openTab({ deal: 42, ...attributes }, IDLE);
  await answered();
  tab.play(...firstRound(careless(tab.game, seeded(1))));
  return tab;
}

describe('par', () => {
  const par = parOf(newGame({ deal: 42 }));

  it('is ready as the round ends, is no help, and its line keeps what it says', async () => {
    const tab = await afterFirstRound();
    const { home, moves } = tab.game;
    assert.ok(tab.message.endsWith(`You kept ${home}; a strong player keeps ${par.home}.`), tab.message);
    assert.match(tab.spoken.at(-1), /a strong player/);
    assert.deepEqual(tab.offers, ['Redeal now', 'Show me how', 'Retry round']);
    assert.equal(tab.save().current.hints, 0);
    tab.accept('Show me how');
    assert.equal(replay({ deal: 42, moves: tab.state.activity.review.moves }).home, par.home);
    assert.deepEqual([tab.save().current.hints, tab.game.moves], [1, moves]);
  });

  it('leads back to the start of its round, and no further', async () => {
    const tab = await afterFirstRound();
    tab.play('redeal');
    const opening = tab.game;
    await answered();
    tab.play(...firstRound(careless(opening, seeded(2))));
    assert.match(tab.message, new RegExp(`keeps ${parOf(opening).home}\\.$`));
    tab.accept('Retry round');
    tab.send('retry-round');
    assert.deepEqual(tab.game, opening);
  });

  it('follows a redeal that was taken early, and is in the result of a loss', async () => {
    const tab = openTab({ deal: 42, mode: 'addiction' }, IDLE);
    await answered();
    tab.play(legalMoves(tab.game)[0]);
    const { home } = tab.game;
    tab.play('redeal');
    assert.match(tab.message, new RegExp(`^You kept ${home};`));
    tab.accept('Retry round');
    assert.deepEqual(tab.game.moves, []);

    const lost = await afterFirstRound({ mode: 'one-deal' });
    assert.equal(lost.state.result.news.at(-1).values.count, lost.game.home);
    assert.equal(lost.state.result.offers.length, 2);
  });

  it('is off with hints, and offers only what the host allows', async () => {
    assert.equal((await afterFirstRound({ hints: 'off' })).message, 'No card can move. Redeal to go on.');
    assert.deepEqual((await afterFirstRound({ disable: 'watch retry-round' })).offers, ['Redeal now']);
  });
});

/** By trying every line; nothing if there are too many positions. */
function mostKeptNaively(start) {
  const seen = new Set();
  const todo = [start];
  let most = 0;
  while (todo.length && seen.size < 1500) {
    const game = todo.pop();
    if (seen.has(String(game.board))) continue;
    seen.add(String(game.board));
    const moves = legalMoves(game);
    if (game.status !== 'playing' || moves.includes('redeal')) most = Math.max(most, game.home);
    todo.push(...moves.filter((move) => move !== 'redeal').map((move) => play(game, move)));
  }
  return todo.length ? undefined : most;
}

const NAMES = {
  T: '10',
  J: 'Jack',
  Q: 'Queen',
  K: 'King',
  C: 'Clubs',
  D: 'Diamonds',
  H: 'Hearts',
  S: 'Spades',
};
const nameOf = ([rank, suit]) => `${NAMES[rank] ?? rank} of ${NAMES[suit]}`;
const canMove = (game, card) => legalMoves(game).some((move) => move.startsWith(card));

/** Whether any allowed move fills a cell. */
const isFilled = (game, index) =>
  legalMoves(game).some((move) => move !== 'redeal' && play(game, move).board.flat()[index]);

describe('a review', () => {
  for (const mode of MODES) {
    it(`in ${mode} charts what can be kept, and names costly moves with true causes`, async () => {
      // The turning point has tests of its own, and without a time limit it can take minutes.
      const askSolver = async (name, ...rest) =>
        name === 'lastChance' ? { count: -1, line: [], proved: false } : askUnhurried(name, ...rest);
      const tab = openTab({ mode, deal: 7 }, { askSolver });
      const line = mode === 'two-way' ? ruleOfThumb(tab.game) : careless(tab.game, seeded(3));
      // Two rounds are enough, and end where a review can be asked for.
      const redeals = [...line.keys()].filter((index) => line[index] === 'redeal');
      tab.play(...line.slice(0, redeals[1] + Number(mode === 'two-way') || undefined));
      if (tab.state.actions.review !== 'enabled') tab.play('redeal');
      tab.send('review');
      await answered();
      const { moves, potential, costs } = tab.state.activity.review;
      const games = [...moves.keys(), moves.length].map((count) =>
        replay({ ...tab.game, moves: moves.slice(0, count) }),
      );
      let proofs = 0;
      games.forEach((game, at) => {
        const { home, line, proved } = potential[at];
        assert.ok(!line.includes('redeal'));
        assert.equal(after(game, line).home, home);
        const truth = proved && at % 3 === 0 && home < game.total ? mostKeptNaively(game) : undefined;
        if (truth !== undefined) assert.equal(home, truth, `move ${at}, proof ${++proofs}`);
      });
      assert.ok(proofs > 0 || mode === 'two-way');

      assert.ok(costs.length >= 1 && costs.length <= 3);
      for (const { at, before, after: rest } of costs) {
        tab.accept('Next costly move');
        const { better, made, pointed } = forkOf(tab.state.activity.review);
        const { message } = tab;
        assert.deepEqual([tab.state.activity.review.at, made], [at, moves[at]]);
        assert.notEqual(better, made);
        assert.ok(before.home > rest.home);
        if (/could keep/.test(message))
          assert.equal(message.match(/at least/g)?.length ?? 0, !before.proved + !rest.proved);
        const card = games[at].board.flat()[pointed];
        if (/dead gap/.test(message)) {
          assert.deepEqual(
            [games[at + 1].board.flat()[pointed], isFilled(games[at + 1], pointed)],
            [null, false],
          );
          assert.ok(card || isFilled(games[at], pointed));
        } else if (/lost its gap/.test(message)) {
          assert.ok(message.includes(nameOf(card)));
          assert.deepEqual([canMove(games[at], card), canMove(games[at + 1], card)], [true, false]);
        } else
          assert.ok(
            message.endsWith(
              made === 'redeal'
                ? `${nameOf(card)} could still have come home.`
                : `leaves out the ${nameOf(card)}.`,
            ),
            message,
          );
      }
    });
  }
});
