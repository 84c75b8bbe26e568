// Runs the markup that opens each page of the manual.
import { expect } from '@open-wc/testing';
import { MODULE, until } from '../element/kit.js';
import { openFrame } from './frames.js';

const EXPECTED = {
  api: (game) => game.deal === 42 && game.mode === 'relaxed',
  coach: (game) => game.hints === 'fair',
  embedding: (game) => game.game.status,
  languages: (game) => game.shadowRoot.textContent.includes('Menü'),
  playing: (game) => game.state.message.includes('Tap a gap'),
  portals: (game) => game.lang,
  puzzles: (game) => game.mode === 'puzzle',
  recipes: (game) => game.state.message === 'Welcome back!',
  saves: (game) => game.deal === game.nextElementSibling.deal,
  styling: (game) => game.offsetHeight === 480,
};

for (const [page, isAsDescribed] of Object.entries(EXPECTED))
  it(`the example that opens ${page}.md runs`, async () => {
    const [, example] = /```html\n([^]*?)```/.exec(await (await fetch(`/docs/${page}.md`)).text());
    const watcher = `<script>var faults = []; for (const type of ['error', 'gaps-error']) addEventListener(type, () => faults.push(type));</script>`;
    const frame = await openFrame(
      `<base href="/dist/">${watcher}<script type="module" src="${MODULE}"></script>${example}`,
    );
    const game = frame.contentDocument.querySelector('gaps-solitaire');
    await game.ready;
    await until(() => isAsDescribed(game));
    expect([...frame.contentWindow.faults]).to.eql([]);
  });
