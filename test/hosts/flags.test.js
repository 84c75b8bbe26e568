import { expect, fixtureSync } from '@open-wc/testing';
import { h, render } from 'vue/dist/vue.runtime.esm-browser.prod.js';
import { mount } from '../element/kit.js';

describe('a flag', () => {
  it('is on when present, unless it says no', async () => {
    const game = await mount();
    const isOn = (value) => {
      game.setAttribute('paused', value);
      return game.paused;
    };
    const on = ['', 'paused', 'true', '1'];
    expect([...on, 'false', ' False ', '0', 'no', 'off'].filter(isOn)).to.eql(on);
  });

  it("follows Vue's :no-controls", () => {
    const root = fixtureSync('<div></div>');
    for (const value of [false, true, false]) {
      render(h('gaps-solitaire', { 'no-controls': value }), root);
      expect(root.firstElementChild.noControls).to.equal(value);
    }
  });
});
