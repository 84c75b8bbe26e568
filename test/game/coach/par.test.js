import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { careless } from '../../../scripts/lib/players.ts';
import { positionOf } from '../../../src/engine/game.ts';
import { legalMoves, newGame, replay } from '../../../src/headless.ts';
import { par as parTask } from '../../../src/solver/advise.ts';
import { finish } from '../../../src/solver/task.ts';
import { seeded } from '../../kit.js';
import { answered, openTab } from '../kit.js';

const IDLE = { whenIdle: async () => {} };
const parOf = (game) => finish(parTask(positionOf(game)));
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
    assert.deepEqual(tab.offers, ['Redeal now', 'Review', 'Show me how']);
    assert.equal(tab.save().current.hints, 0);
    tab.accept('Show me how');
    assert.equal(replay({ deal: 42, moves: tab.state.activity.review.moves }).home, par.home);
    assert.deepEqual([tab.save().current.hints, tab.game.moves], [0, moves]);
  });

  it('leads back to the start of its round, and no further', async () => {
    const tab = await afterFirstRound();
    tab.play('redeal');
    const opening = tab.game;
    await answered();
    tab.play(...firstRound(careless(opening, seeded(2))));
    assert.match(tab.message, new RegExp(`keeps ${parOf(opening).home}\\.$`));
    tab.send('retry-round');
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
    assert.deepEqual((await afterFirstRound({ disable: 'watch retry-round' })).offers, [
      'Redeal now',
      'Review',
    ]);
  });
});
