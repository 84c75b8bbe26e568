import { expect } from '@open-wc/testing';
import {
  $,
  $$,
  button,
  card,
  carry,
  cell,
  centre,
  click,
  devtools,
  doubleClick,
  drag,
  heardOf,
  isChromium,
  LAST_MOVE,
  marked,
  message,
  mount,
  mountHtml,
  openMenu,
  press,
  sendKeys,
  sendMouse,
  TWO_LEFT_GAPS,
} from './kit.js';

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

/** Two touches that bear their own times, so that a slow machine cannot part them. */
async function touchTwice([x, y], second = [x + 3, y + 3]) {
  const start = Date.now() / 1000;
  const steps = [[{ x, y }], [], [{ x: second[0], y: second[1] }], []];
  for (const [step, touchPoints] of steps.entries())
    await devtools('Input.dispatchTouchEvent', {
      type: touchPoints.length ? 'touchStart' : 'touchEnd',
      touchPoints,
      timestamp: start + step * 0.05,
    });
}

const DOUBLE_TAPS = {
  click: doubleClick,
  ...(isChromium && { touch: touchTwice }),
};

for (const [kind, tapTwice] of Object.entries(DOUBLE_TAPS))
  describe(`a double ${kind}`, () => {
    /** Gives the number of clicks that got as far as the game's controls. */
    async function twice(element, node) {
      let clicks = 0;
      node.scrollIntoView({ block: 'nearest' });
      $(element, '.frame').addEventListener('click', () => clicks++, { capture: true });
      // On a busy machine the driver's second click may come late.
      const timeStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
      Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0, configurable: true });
      try {
        await tapTwice(centre(node));
      } finally {
        Object.defineProperty(Event.prototype, 'timeStamp', timeStamp);
      }
      return clicks;
    }

    it('on Menu only opens it', async () => {
      const element = await mount('deal="1"');
      expect(await twice(element, button(element, 'Menu'))).to.equal(1);
      expect([$$(element, '.menu').length, element.deal]).to.eql([1, 1]);
    });

    it('on a listed game only resumes it', async () => {
      const element = await mount('deal="1"');
      element.play('6S');
      element.newDeal(2);
      await element.updateComplete;
      await openMenu(element);
      expect(await twice(element, $(element, '.listed button'))).to.equal(1);
      expect([element.deal, element.game.moves]).to.eql([1, ['6S']]);
    });

    it('on Play a new deal only deals', async () => {
      const element = await mount(`cards="${LAST_MOVE}"`);
      element.play('KS');
      await element.updateComplete;
      expect(await twice(element, button(element, 'Play a new deal'))).to.equal(1);
      expect(element.game.moves).to.eql([]);
    });

    it('on New deal deals once', async () => {
      const element = await mount('deal="1"');
      const before = heardOf('deal').length;
      await twice(element, button(element, 'New deal'));
      expect(heardOf('deal')).to.have.length(before + 1);
    });

    it('on a Two leaves its question open', async () => {
      const element = await mount(`cards="${TWO_LEFT_GAPS}"`);
      await twice(element, card(element, '2C'));
      expect(marked(element, 'option')).to.eql(['1,1', '2,1']);
    });

    it('on Undo or Redo acts twice', async () => {
      const element = await mount('deal="1"');
      for (const move of ['6S', 'QS']) element.play(move);
      await element.updateComplete;
      await twice(element, button(element, 'Undo'));
      expect(element.game.moves).to.eql([]);
      await twice(element, button(element, 'Redo'));
      expect(element.game.moves).to.eql(['6S', 'QS']);
    });

    it('on Back or Forward counts twice, and on Close once', async () => {
      const element = await mount(`cards="${LAST_MOVE}"`);
      element.play('KS');
      await element.updateComplete;
      await click(button(element, 'Review'));
      for (const [name, clicks] of Object.entries({ forward: 2, back: 2, close: 1 }))
        expect(await twice(element, $(element, `[data-action=${name}]`)), name).to.equal(clicks);
    });
  });

describe('straight after a tap', () => {
  it('an assistive click on what has appeared works', async () => {
    const element = await mount('deal="1"');
    const [clientX, clientY] = centre(button(element, 'Menu'));
    await openMenu(element);
    const init = { clientX, clientY, detail: 2, bubbles: true };
    button(element, 'Close').dispatchEvent(new MouseEvent('click', init));
    await element.updateComplete;
    expect($$(element, '.menu')).to.have.length(0);
  });

  if (isChromium)
    it('a touch on the next card works, however near', async () => {
      const element = await mount('deal="1"');
      const { right, y, height } = card(element, '6S').getBoundingClientRect();
      const tapped = [];
      $(element, '.board').addEventListener('click', ({ target }) => tapped.push(target.dataset.index));
      await touchTwice([right - 12, y + height / 2], [right + 12, y + height / 2]);
      expect([element.game.moves[0], new Set(tapped).size]).to.eql(['6S', 2]);
    });
});

describe('keys', () => {
  async function mountInPage() {
    const element = await mountHtml('<div><gaps-solitaire deal="1" mode="anchored"></gaps-solitaire></div>');
    const reached = [];
    for (const type of ['keydown', 'keypress', 'keyup'])
      element.parentNode.addEventListener(type, ({ key }) => reached.push(`${type} ${key}`));
    element.focus();
    return { element, reached };
  }

  async function chord(...keys) {
    for (const key of keys) await sendKeys({ down: key });
    for (const key of keys.reverse()) await sendKeys({ up: key });
  }

  it('stop at the element if the game uses them, and reach the page if not', async () => {
    const { element, reached } = await mountInPage();
    await press('End', 'Enter', 'u', 'k', 'Escape');
    button(element, 'Menu').focus();
    await press('Space');
    $(element, '#deal').focus();
    await press('k', 'Backspace', '7', 'ArrowLeft', 'Enter');
    expect(element.deal).to.equal(7);
    // Only WebKit has a keypress for Escape.
    expect(reached.filter((event) => event !== 'keypress Escape')).to.eql([
      'keydown k',
      'keypress k',
      'keyup k',
      'keydown Escape',
      'keyup Escape',
    ]);
  });

  it('undo and redo with Ctrl', async () => {
    const { element } = await mountInPage();
    element.play('6S');
    const counts = [];
    for (const keys of [['z'], ['Shift', 'Z'], ['z'], ['y']]) {
      await chord('Control', ...keys);
      counts.push(element.game.moves.length);
    }
    expect(counts).to.eql([0, 1, 0, 1]);
  });

  if (isChromium)
    it('go by their place for another script only, and undo with Cmd', async () => {
      const { element } = await mountInPage();
      const META = 4;
      const rounds = [];
      for (const stroke of [
        { key: 'ı', code: 'KeyR' },
        { key: 'к', code: 'KeyR' },
        { key: 'z', code: 'KeyZ', modifiers: META },
      ]) {
        for (const type of ['keyDown', 'keyUp'])
          await devtools('Input.dispatchKeyEvent', { type, ...stroke });
        rounds.push(element.game.round);
      }
      expect(rounds).to.eql([1, 2, 1]);
    });

  it('move about the board after a click on the felt', async () => {
    const element = await mount('deal="1"');
    const { x, y, height } = $(element, '.stage').getBoundingClientRect();
    await sendMouse({ type: 'click', position: [Math.ceil(x + 1), Math.round(y + height / 2)] });
    await press('ArrowRight');
    expect(element.shadowRoot.activeElement.dataset.index).to.equal('1');
  });
});
