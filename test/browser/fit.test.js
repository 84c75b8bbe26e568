import { expect, fixtureCleanup, nextFrame } from '@open-wc/testing';
import { openFrame } from './hosts/frames.js';
import { ENGLISH } from '../../src/locales/en.ts';
import {
  $,
  $$,
  LAST_MOVE,
  MODULE,
  ONE_WAY,
  button,
  card,
  click,
  devtools,
  isChromium,
  message,
  mount,
  mountHtml,
  openMenu,
  press,
  sendKeys,
  settled,
  until,
} from './kit.js';
import { cutIn } from './screens.js';

const SCREENS = [
  [360, 640],
  [320, 568],
  [844, 390],
  [640, 360],
  [1280, 720],
  [1440, 900],
];
const TAG = '<gaps-solitaire deal="1" storage="none"></gaps-solitaire>';
const boxOf = (node) => node.getBoundingClientRect();

async function frames(count) {
  while (count--) await nextFrame();
}

/** A page of its own with a viewport of that size. */
async function openPage(width, height, html = TAG) {
  const frame = await openFrame('<!doctype html><body>');
  Object.assign(frame.style, { width: `${width}px`, height: `${height}px` });
  await frames(2);
  const page = frame.contentDocument;
  page.body.innerHTML = html;
  page.head.append(Object.assign(page.createElement('script'), { type: 'module', src: MODULE }));
  const element = page.querySelector('gaps-solitaire');
  await until(() => 'ready' in element);
  await element.ready;
  await frames(4);
  return { frame, page, element };
}

async function demoPage() {
  const read = async (name) => (await fetch(`/demo/${name}`)).text();
  const { body } = new DOMParser().parseFromString(await read('index.html'), 'text/html');
  return `<style>${await read('portal.css')}</style>${body.innerHTML}`;
}

/** The texts that overflow their box, or whose box leaves the element. */
describe('without a height', () => {
  for (const [width, height] of SCREENS) {
    it(`it fits ${width}×${height}, on a bare page and in the demo`, async () => {
      const { page, element } = await openPage(width, height);
      expect(page.documentElement.scrollHeight).to.be.at.most(height);
      expect(page.documentElement.scrollWidth).to.be.at.most(width);
      expect(element.offsetHeight).to.be.above(height * 0.8);
      const demo = await openPage(width, height, await demoPage());
      expect(boxOf(demo.element).bottom).to.be.at.most(height);
    });
  }

  for (const start of [0, 150, 400]) {
    for (const margin of [0, 8]) {
      it(`it settles in a frame of ${start} px that follows its content, with margins of ${margin}`, async () => {
        const { frame, page, element } = await openPage(
          360,
          start,
          `<style>html{overflow:hidden}body{margin:${margin}px}</style>${TAG}`,
        );
        const heights = [];
        for (let turn = 0; turn < 8; turn++) {
          frame.style.height = `${page.documentElement.offsetHeight}px`;
          await frames(3);
          heights.push(element.offsetHeight);
        }
        expect(new Set(heights.slice(3)).size).to.equal(1);
        expect(heights.at(-1)).to.be.within(384, innerHeight);
      });
    }
  }

  it('it holds still when only `innerHeight` grows, as when an address bar hides', async () => {
    const element = await mount('deal="1" style="width: 360px"');
    const before = element.offsetHeight;
    const real = Object.getOwnPropertyDescriptor(window, 'innerHeight');
    window.innerHeight += 56;
    dispatchEvent(new Event('resize'));
    element.style.width = '361px';
    await frames(4);
    Object.defineProperty(window, 'innerHeight', real);
    expect(element.offsetHeight).to.equal(before);
  });
});

describe('what opens', () => {
  const expectInView = (nodes) => {
    expect(nodes.length).to.be.above(3);
    for (const node of nodes) {
      expect(boxOf(node).top).to.be.at.least(-1);
      expect(boxOf(node).bottom).to.be.at.most(innerHeight + 1);
    }
  };

  it('is in view, even on a scrolled page', async () => {
    const element = await mountHtml(`<div style="padding: 900px 0">${TAG}</div>`);
    scrollTo(0, 1050);
    await openMenu(element);
    expectInView($$(element, '.tabs button'));
    scrollTo(0, 1150 - innerHeight);
    await click(button(element, 'Watch it won'));
    await until(() => $(element, '.review'));
    expectInView($$(element, '.review button'));
  });

  it('keeps Tab and Shift+Tab in the menu, and reaches every control', async () => {
    const element = await mountHtml(`<div><input />${TAG}<input /></div>`);
    await openMenu(element);
    const stops = $$(element, '.menu :is(button, input:not([type=radio]), :checked, .page)');
    const walk = async () => {
      const visited = [];
      while (visited.length < stops.length) {
        await press('Tab');
        visited.push(stops.indexOf(element.shadowRoot.activeElement));
      }
      return visited;
    };
    const order = [...stops.keys()];
    expect(await walk()).to.eql([...order.slice(1), 0]);
    await sendKeys({ down: 'Shift' });
    const backwards = await walk();
    await sendKeys({ up: 'Shift' });
    expect(backwards).to.eql(order.reverse());
  });
});

describe('texts', () => {
  const LONG_HINT = {
    hintMove: 'Move the Queen of Diamonds. It starts a chain that brings 12 cards home.',
    hintWinnable: ENGLISH.hintUnknown,
  };

  for (const width of [304, 360, 600, 1080, 1440, 1920]) {
    it(`are whole at ${width} px, and never move the board`, async () => {
      const element = await mount(`deal="123456" mode="one-deal" style="width: ${width}px"`);
      const places = new Set();
      const cut = [];
      const look = async () => {
        await element.updateComplete;
        await frames(2);
        // A result scales the board's picture, and leaves its place as it is.
        const { x, y, width, height } = boxOf($(element, '.stage'));
        const { offsetWidth, offsetHeight } = $(element, '.board');
        places.add(
          [x + scrollX, y + scrollY, width, height, offsetWidth, offsetHeight, element.offsetHeight]
            .map(Math.round)
            .join(),
        );
        cut.push(...cutIn(element));
      };
      const choose = async (name) => {
        button(element, name).focus();
        await press('Enter');
        await look();
      };
      await look();
      element.play($(element, '.movable[data-card]').dataset.card);
      await choose('New deal');
      await until(() => $(element, '.offers').textContent.includes('Back to Deal 123456'));
      element.strings = LONG_HINT;
      await element.hint();
      await look();
      element.strings = {};
      element.setAttribute('cards', ONE_WAY.cards);
      await look();
      for (const move of ONE_WAY.losing) element.play(move);
      await look();
      expect(message(element)).to.contain('Lost');
      // The widest row of offers: "Back to …" beside the last chance.
      element.strings = { review: 'Back to Deal 123456' };
      await look();
      await choose('Back to Deal 123456');
      await until(() => message(element).includes('kept it alive'));
      await look();
      await press('Escape');
      element.strings = {};
      element.setAttribute('cards', LAST_MOVE);
      await look();
      element.play('KS');
      await press('Shift');
      await look();
      expect(message(element)).to.contain('You won');
      for (const name of ['Menu', 'Settings', 'Statistics', 'How to play']) await choose(name);
      expect(cut).to.eql([]);
      expect([...places]).to.have.length(1);
    });
  }

  it('never widen the page, however long a word is', async () => {
    const word = 'Kartenspielneuverteilungsmöglichkeit'.repeat(2);
    for (const display of ['block', 'flex', 'grid']) {
      const element = await mountHtml(
        `<div style="display: ${display}; width: 320px; overflow: auto"><div>${TAG}</div></div>`,
      );
      const page = element.parentNode.parentNode;
      await openMenu(element);
      element.strings = Object.fromEntries(Object.keys(ENGLISH).map((key) => [key, word]));
      for (const tab of $$(element, '.tabs button')) {
        await frames(2);
        expect(page.scrollWidth).to.be.at.most(320);
        tab.focus();
        await press('Enter');
      }
      fixtureCleanup();
    }
  });
});

if (isChromium) {
  describe('in a forced dark mode', () => {
    const linear = (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4;

    /** Between the darkest and the lightest pixel of a card's suit sign and the paper around it. */
    async function contrastOf(cell) {
      const { x, y, width, height } = boxOf(cell.querySelector('path'));
      const clip = { x, y, width, height, scale: 1 };
      const { data } = await devtools('Page.captureScreenshot', { clip });
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const bytes = context.getImageData(0, 0, image.width, image.height).data;
      const lights = Array.from({ length: bytes.length / 4 }, (_, pixel) =>
        [0.2126, 0.7152, 0.0722].reduce((sum, share, i) => sum + share * linear(bytes[pixel * 4 + i]), 0.05),
      );
      return Math.max(...lights) / Math.min(...lights);
    }

    afterEach(async () => {
      await devtools('Emulation.setAutoDarkModeOverride', {});
      await devtools('Emulation.setEmulatedMedia', { features: [] });
    });

    for (const value of ['light', 'dark']) {
      it(`every suit can be read, where ${value} is preferred`, async () => {
        await devtools('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-color-scheme', value }] });
        await devtools('Emulation.setAutoDarkModeOverride', { enabled: true });
        const element = await mount('deal="1" theme="light"');
        await settled(element);
        for (const deck of ['two', 'four']) {
          for (const name of ['5C', '5D', '5H', '5S', 'KC', 'KD', 'KH', 'KS'])
            expect(await contrastOf(card(element, name)), `${name} of ${deck} colours`).to.be.above(4.5);
          await openMenu(element, 'Settings');
          await click($$(element, 'label').find((label) => label.textContent.includes('Four-colour')));
          await press('Escape');
        }
      });
    }
  });
}
