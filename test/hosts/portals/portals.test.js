import { expect } from '@open-wc/testing';
import { useTool } from '../../element/controls.js';
import {
  $,
  afterFrames,
  card,
  centre,
  click,
  DEAD_END,
  devtools,
  heardOf,
  holdTimers,
  isChromium,
  mount,
  mountHtml,
  press,
  textOf,
  until,
} from '../../element/kit.js';
import { STAND_INS } from './stand-ins.js';

const LOSES_AT_ONCE = `cards="${DEAD_END}" mode="one-deal"`;
const extraRedeal = (game) => $(game, '[part~=extra-redeal]');

let kit, disconnect;
afterEach(() => {
  disconnect?.();
  expect(kit?.faults ?? []).to.eql([]);
});

async function connected(name, attributes, { options, change, html } = {}) {
  const game = await (html ? mountHtml(html) : mount(attributes));
  kit = STAND_INS[name](game);
  change?.(kit);
  disconnect = kit.connect(game, kit.sdk, options);
  await afterFrames(1);
  return game;
}

async function lose(game) {
  await click(card(game, 'QS'));
  await until(() => $(game, '.result'));
  for (const entrance of $(game, '.result').getAnimations()) entrance.finish();
}

async function watch(isWatched) {
  await until(() => kit.advertisement);
  kit.advertisement.start();
  kit.advertisement.end(isWatched);
  await afterFrames(1);
}

/** Makes every function of a kit do this. */
function replaceAll(object, replacement) {
  for (const [key, value] of Object.entries(object)) {
    if (typeof value === 'function') object[key] = replacement;
    else if (typeof value === 'object') replaceAll(value, replacement);
  }
}

for (const name of Object.keys(STAND_INS))
  describe(`connected to ${name}`, () => {
    const story = (calls) => (name === 'Google' ? calls.filter((call) => !/^st/.test(call)) : calls);
    const afterLoading = () => kit.calls.slice(kit.calls.indexOf('loaded') + 1);

    it('takes a break between two games, but not before play or straight after another', async () => {
      const game = await connected(name, 'deal="1"');
      await useTool(game, 'New deal');
      game.newDeal(1);
      await game.updateComplete;
      await click(card(game, '6S'));
      await press('n', 'n');
      expect(game.deal).to.equal(1);
      await watch();
      const { deal } = game;
      await press('n');
      expect(new Set([1, deal, game.deal]).size).to.equal(3);
      expect(afterLoading()).to.eql(story(['start', 'stop', 'break']));
    });

    it('marks the reward, and gives it once, for an advertisement that was seen to its end', async () => {
      const game = await connected(name, LOSES_AT_ONCE);
      await lose(game);
      expect([extraRedeal(game).part.contains('rewarded'), textOf(extraRedeal(game))]).to.eql([
        true,
        'One more redeal Ad',
      ]);
      await click(extraRedeal(game));
      await watch(false);
      expect([game.game.round, game.state.message]).to.satisfy(
        ([round, text]) => round === 1 && /No reward/.test(text),
      );
      expect([game.perform('extra-redeal'), game.perform('extra-redeal')]).to.eql([true, false]);
      await watch(true);
      expect([game.game.round, kit.calls.filter((call) => call === 'reward').length]).to.eql([2, 2]);
    });

    it('pays a reward that comes after the game has stopped waiting', async () => {
      const pass = holdTimers();
      const game = await connected(name, LOSES_AT_ONCE);
      await lose(game);
      game.perform('extra-redeal');
      await until(() => kit.advertisement);
      pass(5000);
      await until(() => game.state.screen === 'result');
      await watch(true);
      expect([game.game.round, game.paused]).to.eql([2, false]);
    });

    it('keeps a reward for a player who left the hold while the advertisement ran', async () => {
      const game = await connected(name, 'deal="1"', { options: { rewarded: ['hint'] } });
      await click(card(game, '6S'));
      await press('h');
      await until(() => kit.advertisement);
      kit.advertisement.start();
      await press('Escape');
      expect(game.paused).to.equal(true);
      kit.advertisement.end(true);
      await until(() => !game.paused);
      await afterFrames(1);
      await press('h');
      await until(() => heardOf('hint').length);
      expect(kit.calls.filter((call) => call === 'reward')).to.have.length(1);
    });

    it('goes on when a break never begins', async () => {
      const pass = holdTimers();
      const game = await connected(name, 'deal="1"');
      await click(card(game, '6S'));
      await press('n');
      await until(() => kit.advertisement);
      pass(5000);
      await until(() => game.deal !== 1);
      game.newDeal(1);
      game.play('QS');
      await press('n');
      expect(game.deal).not.to.equal(1);
    });

    for (const [trouble, change] of Object.entries({
      'is blocked': (own) => (own.sdk = undefined),
      throws: (own) =>
        replaceAll(own.sdk, () => {
          throw new Error('Broken');
        }),
      'never answers': (own) => replaceAll(own.sdk, () => new Promise(() => {})),
    }))
      it(`plays on, and promises no advertisement, when the kit ${trouble}`, async () => {
        const pass = holdTimers();
        const game = await connected(name, LOSES_AT_ONCE, { change });
        pass(5000);
        await lose(game);
        expect(extraRedeal(game)).to.equal(null);
        await press('n');
        await until(() => game.state.screen !== 'result', 'the key was not taken');
        await afterFrames(1);
        pass(5000);
        await until(() => game.game.status === 'playing', 'the game did not go on');
      });

    it('puts everything back on disconnecting', async () => {
      const game = await connected(name, 'deal="1"');
      await click(card(game, '6S'));
      disconnect();
      const calls = [...kit.calls];
      await press('n');
      expect([game.rewarded, game.extraRedeals, game.lang, kit.isPlaying, kit.calls]).to.eql([
        '',
        0,
        '',
        false,
        calls,
      ]);
      expect(game.deal).not.to.equal(1);
    });

    it('lets neither the keys nor the wheel scroll the page', async () => {
      const html = '<div style="height: 3000px"><gaps-solitaire deal="1"></gaps-solitaire></div>';
      const game = await connected(name, '', { html });
      await useTool(game, 'Undo');
      await press('ArrowDown', 'PageDown', 'End');
      const [x, y] = centre(card(game, '9C'));
      if (isChromium)
        await devtools('Input.dispatchMouseEvent', { type: 'mouseWheel', x, y, deltaX: 0, deltaY: 200 });
      await afterFrames(5);
      expect(scrollY).to.equal(0);
    });
  });

describe('each kit’s own wishes', () => {
  for (const name of ['Poki', 'CrazyGames'])
    it(`${name} sets the language`, async () => {
      const game = await connected(name, 'deal="1"', { change: (own) => (own.language = 'de-DE') });
      const { default: de } = await import('/dist/locales/de.js');
      await until(() => game.shadowRoot.textContent.includes(de.undo));
    });

  it('the element’s own rewarded actions stay rewarded', async () => {
    const game = await connected('Poki', 'deal="1" rewarded="hint"');
    game.perform('hint');
    await watch(true);
    await until(() => heardOf('hint').length);
    expect(game.rewarded).to.equal('extra-redeal hint');
  });

  it('CrazyGames mutes the game, and is not told of a hidden tab', async () => {
    const game = await connected('CrazyGames', 'deal="1"');
    kit.onSettings({ muteAudio: true });
    expect(game.muted).to.equal(true);
    kit.onSettings({ muteAudio: false });
    expect(game.muted).to.equal(false);
    game.play('6S');
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    const seen = [game.state.active, kit.isPlaying];
    delete document.hidden;
    document.dispatchEvent(new Event('visibilitychange'));
    expect(seen).to.eql([false, true]);
  });

  it('Google hears whether there is sound, and no reward is offered that it has no advertisement for', async () => {
    const change = (own) => (own.hasRewards = false);
    const game = await connected('Google', `${LOSES_AT_ONCE} defaults='{"sound":true}'`, { change });
    await lose(game);
    expect([kit.sound, extraRedeal(game)]).to.eql(['on', null]);
  });
});
