import { expect } from '@open-wc/testing';
import { useTool } from '../controls.js';
import { heardOf, LAST_MOVE, marked, mount, until } from '../kit.js';

let repliesToSpoil = 0;

// A job that throws, as when memory runs out, is answered without a result.
window.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    this.addEventListener('message', ({ data }) => {
      if (!repliesToSpoil || !data.result?.verdict) return;
      repliesToSpoil--;
      delete data.result;
    });
  }
};

describe('after a solver job has failed', () => {
  /** With a layout in classic, no job in the background gives a verdict, so the hint's is the one that fails. */
  async function afterFailedHint() {
    const element = await mount(`cards="${LAST_MOVE}"`);
    repliesToSpoil = 1;
    expect([await element.hint(), repliesToSpoil, element.save().current.hints]).to.eql([null, 0, 0]);
    await element.updateComplete;
    return element;
  }

  it('hint() works in the same position', async () => {
    const element = await afterFailedHint();
    expect(await element.hint()).to.eql({ move: 'KS', verdict: 'winnable' });
  });

  it('the Hint button works in the same position', async () => {
    const element = await afterFailedHint();
    await useTool(element, 'Hint');
    await until(() => marked(element, 'hint').includes('KS'), 'no hint was shown');
    expect([heardOf('hint').length, element.save().current.hints]).to.eql([1, 1]);
  });
});
