import { expect } from '@open-wc/testing';
import { clickMove, offer } from '../controls.js';
import { message, mount, press, reload } from '../kit.js';

async function dismissLessons(element) {
  for (let lesson = 0; lesson < 3; lesson++) {
    offer(element, 'Got it').focus();
    await press('Enter');
  }
}

describe('the first lesson', () => {
  it('goes along with the first game only', async () => {
    const element = await mount('deal="1"');
    expect(message(element)).to.contain('Tap a gap');
    for (const move of ['6S', 'QS']) await clickMove(element, move);
    expect(message(element)).to.contain('Build each row');
    expect(message(await reload(element, 'deal="2"'))).to.equal('');
  });

  it('can be dismissed for good', async () => {
    const element = await mount('deal="1"');
    await dismissLessons(element);
    expect(message(await reload(element, 'deal="1"'))).to.equal('');
  });
});
