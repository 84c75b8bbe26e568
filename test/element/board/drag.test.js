import { expect } from '@open-wc/testing';
import { $$, card, carry, cell, centre, drag, message, mount, press, sendMouse } from '../kit.js';

describe('a drag', () => {
  it('that comes back plays nothing, and keeps Redo', async () => {
    const element = await mount('deal="1"');
    element.play('QS');
    element.undo();
    await element.updateComplete;
    await carry(card(element, '6S'), centre(cell(element, 1, 13)));
    await sendMouse({ type: 'move', position: centre(card(element, '6S')) });
    await sendMouse({ type: 'up' });
    element.redo();
    expect(element.game.moves).to.eql(['QS']);
  });

  it('that only wobbles is a tap', async () => {
    const element = await mount('deal="1"');
    await carry(card(element, '6S'), centre(card(element, '6S')));
    await sendMouse({ type: 'up' });
    expect(element.game.moves).to.eql(['6S']);
  });

  it('is cancelled by Escape', async () => {
    const element = await mount('deal="1"');
    await carry(card(element, '6S'), centre(cell(element, 1, 13)));
    await press('Escape');
    expect($$(element, '.carried')).to.have.length(0);
    await sendMouse({ type: 'up' });
    expect(element.game.moves).to.eql([]);
  });

  it('to the wrong gap says why', async () => {
    const element = await mount('deal="1"');
    await drag(card(element, '6S'), cell(element, 2, 9));
    expect(message(element)).to.equal('That gap takes the Queen of Spades.');
  });
});
