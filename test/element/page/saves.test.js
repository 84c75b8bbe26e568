import { expect } from '@open-wc/testing';
import { DEAD_END, heard, heardOf, LAST_MOVE, mount, reload, takeNames, TWO_LEFT_GAPS } from '../kit.js';

describe('saves', () => {
  it('resume after a reload, with undo and redo', async () => {
    let element = await mount('deal="1"');
    for (const move of ['6S', 'QS', 'JC']) element.play(move);
    element.undo();
    element = await reload(element);
    expect([element.deal, element.game.moves, heardOf('deal')[0].resumed]).to.eql([1, ['6S', 'QS'], true]);
    expect([element.redo(), element.undo(), element.undo(), element.game.moves]).to.eql([
      true,
      true,
      true,
      ['6S'],
    ]);
  });

  it('let the attributes decide at start-up, and keep the other game', async () => {
    let element = await mount('deal="1"');
    element.play('6S');
    element = await reload(element, 'deal="42"');
    expect(element.deal).to.equal(42);
    element.deal = 1;
    expect(element.game.moves).to.eql(['6S']);
  });

  it('resume a lost game without losing it again, and start a won one afresh', async () => {
    let element = await mount(`cards="${DEAD_END}" mode="one-deal"`);
    element.play('QS');
    element = await reload(element);
    expect([element.game.status, takeNames()]).to.eql(['lost', ['deal', 'ready']]);
    element.cards = LAST_MOVE;
    element.play('KS');
    element = await reload(element, `cards="${LAST_MOVE}" mode="one-deal"`);
    expect(element.game.moves).to.eql([]);
  });

  it('keep the game in play when a save of other games is restored', async () => {
    const account = await mount('mode="anchored" storage="account"');
    for (let deal = 101; deal <= 120; deal++) {
      account.deal = deal;
      account.redeal();
    }
    const guest = await mount('deal="1"');
    guest.play('6S');
    guest.restore(account.save());
    Object.assign(guest, { deal: 1, mode: 'classic' });
    expect(guest.game.moves).to.eql(['6S']);
  });

  it('count one win when two elements finish the same game', async () => {
    const first = await mount(`cards="${TWO_LEFT_GAPS}"`);
    first.play('2C:1');
    const second = await mount();
    for (const element of [first, second]) element.play('2D:2');
    expect(heardOf('win').map(({ repeat }) => repeat)).to.eql([false, true]);
    expect(first.stats.classic).to.include({ played: 1, won: 1 });
  });

  it('are kept apart by name, or not at all', async () => {
    (await mount('deal="1" storage="none"')).play('6S');
    expect(localStorage.length).to.equal(0);
    (await mount('deal="1" storage="a/game"')).play('6S');
    for (const name of ['a', '']) expect((await mount(`deal="1" storage="${name}"`)).game.moves).to.eql([]);
    expect(heardOf('error')).to.eql([]);
  });

  it('travel through save() and restore()', async () => {
    const from = await mount('deal="1" storage="from" paused');
    from.paused = false;
    from.play('6S');
    from.paused = true;
    const to = await mount('deal="12055" storage="to"');
    to.redeal();
    heard.length = 0;
    expect(to.restore(JSON.parse(JSON.stringify(from.save())))).to.equal(true);
    expect([to.game, takeNames()]).to.eql([from.game, ['deal']]);
    expect(to.save().games.map(({ deal }) => deal)).to.eql([12055]);
  });
});
