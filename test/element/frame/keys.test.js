import { expect } from '@open-wc/testing';
import { click, heardOf, mountHtml, press, sendKeys, until } from '../kit.js';

describe('with keys', () => {
  const PAGE = '<div><input id="before"><gaps-solitaire deal="1" mode="anchored"></gaps-solitaire></div>';

  it('is one tab stop, in which arrows move and Enter or Space plays', async () => {
    const element = await mountHtml(PAGE);
    await click(document.querySelector('#before'));
    await press(
      'Tab',
      'End',
      'Enter',
      'ArrowDown',
      'ArrowLeft',
      'ArrowLeft',
      'ArrowLeft',
      'ArrowLeft',
      'Space',
    );
    expect(element.game.moves).to.eql(['6S', 'QS']);
    await press('Tab');
    expect(element.shadowRoot.activeElement.localName).to.equal('button');
  });

  it('has U, Y, H, R and N', async () => {
    const element = await mountHtml(PAGE);
    element.focus();
    await press('r', 'r', 'u', 'u', 'y', 'h');
    await until(() => heardOf('hint').length);
    expect(element.game.moves).to.eql(['redeal']);
    await press('n');
    expect(element.deal).not.to.equal(1);
  });

  it('leaves other fields and browser shortcuts alone', async () => {
    const element = await mountHtml(PAGE);
    await click(document.querySelector('#before'));
    await press('r', 'n');
    element.focus();
    const prevented = [];
    const guard = (event) => {
      prevented.push(event.defaultPrevented);
      event.preventDefault();
    };
    element.parentNode.addEventListener('keydown', guard);
    await sendKeys({ down: 'Control' });
    await press('r');
    await sendKeys({ up: 'Control' });
    await element.updateComplete;
    expect(prevented).to.eql([false, false]);
    expect([element.deal, element.game.round]).to.eql([1, 1]);
  });
});
