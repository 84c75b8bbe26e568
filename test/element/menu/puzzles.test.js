import { expect } from '@open-wc/testing';
import { clickMove, openMenu, pickInMenu, takeOffer, useTool } from '../controls.js';
import {
  $,
  $$,
  card,
  click,
  engine,
  focused,
  heardOf,
  marked,
  message,
  mount,
  press,
  spoken,
  textOf,
  until,
} from '../kit.js';
import { cutIn } from '../screens.js';

describe('puzzles', () => {
  it('are found in the menu, won by taps at 320 px, and starred on the map', async () => {
    const element = await mount('deal="42" style="width: 304px; height: 552px"');
    await openMenu(element, 'Puzzles');
    expect([$$(element, '[data-puzzle]').length, cutIn(element)]).to.eql([100, []]);
    await click($(element, '[data-puzzle="41"]'));
    const { shortest } = engine.puzzleInfo(41);
    expect($$(element, '.status dd').map(textOf)).to.eql([
      'Puzzle 41',
      `${element.game.home}/${element.game.total}`,
      `0/${shortest}`,
    ]);
    while (element.game.status === 'playing') {
      await useTool(element, 'Hint');
      await until(() => message(element).includes('Ask again'));
      expect(marked(element, 'hint')).to.eql([]);
      await useTool(element, 'Hint');
      await until(() => marked(element, 'hint').length);
      await clickMove(element, heardOf('hint').at(-1).move);
    }
    expect([heardOf('win')[0].stars, $$(element, '.result .earned').length]).to.eql([2, 2]);
    expect(spoken(element)).to.contain('2 of 3 stars');
    await takeOffer(element, 'All puzzles');
    expect($(element, '[data-puzzle="41"]').ariaLabel).to.equal('Puzzle 41, 2 of 3 stars.');
    await pickInMenu(element, 'Next puzzle');
    expect(element.deal).to.equal(42);
  });

  it('are played by keys, and a narrower one takes the focus with it', async () => {
    const element = await mount('deal="42"');
    await openMenu(element, 'Puzzles');
    await press('Enter');
    expect([element.mode, element.deal, focused(element).matches('.cell')]).to.eql(['puzzle', 1, true]);
    const [move] = engine.solve(element.game).line;
    card(element, move.slice(0, 2)).focus();
    await press('Enter');
    expect(element.game.moves).to.eql([move]);
  });
});
