import assert from 'node:assert/strict';
import { it } from 'node:test';
import { holdTime, openTaughtTab } from '../kit.js';

it('giving up is a loss with all that a win tells, and Undo reopens the game', (t) => {
  const { pass } = holdTime(t);
  const tab = openTaughtTab({ deal: 1 });
  assert.equal(tab.store.perform('resign'), false);
  tab.play('6S');
  pass(2000);
  assert.deepEqual([tab.store.perform('resign'), tab.store.perform('resign')], [true, false]);
  pass(2000);
  const [{ record, elapsedMs, resigned, hints, undos, restarts, extraRedeals, repeat }, ...more] =
    tab.eventsOf('lose');
  assert.deepEqual(
    [record, elapsedMs, resigned, hints + undos + restarts + extraRedeals, repeat, more],
    [{ deal: 1, mode: 'classic', moves: ['6S'] }, 2000, true, 0, false, []],
  );
  const { screen, active, elapsedMs: clock } = tab.store.publicState;
  assert.deepEqual(
    [tab.game.status, screen, active, clock, tab.play('QS')],
    ['playing', 'result', false, 2000, false],
  );

  const next = tab.reload({ deal: 1 });
  assert.deepEqual([next.store.publicState.screen, next.eventsOf('lose')], ['result', []]);
  next.store.perform('undo');
  assert.deepEqual([next.game.moves, next.store.publicState.screen], [['6S'], 'table']);
  next.win();
  assert.deepEqual([next.stats.classic.won, next.stats.classic.unaided], [1, 0]);
});

it('giving up breaks a streak, and a loss on the board is not resigned', () => {
  const tab = openTaughtTab({ mode: 'mini' });
  tab.win(1);
  tab.open(2);
  tab.advance(1);
  tab.store.perform('resign');
  assert.deepEqual([tab.stats.mini.streak, tab.stats.mini.bestStreak], [0, 1]);
  tab.set({ mode: 'one-deal' });
  tab.lose(2);
  assert.deepEqual(
    tab.eventsOf('lose').map(({ resigned }) => resigned),
    [true, false],
  );
});
