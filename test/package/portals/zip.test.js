import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { unzipSync } from 'fflate';
import { newGame, solve } from '../../../dist/engine.js';
import { useSite } from '../site.js';

/* global calls */
const visit = useSite();
const out = mkdtempSync(join(tmpdir(), 'gaps-zip-'));
after(() => rmSync(out, { recursive: true }));

const zip = (...args) =>
  execFileSync(process.execPath, ['--import=tsx', 'scripts/portal-zip.ts', ...args, '--out', out], {
    stdio: 'pipe',
  });

/** What is served in place of each kit's script. The strict stand-ins are in test/hosts/portals. */
const KITS = {
  poki: {
    script: `window.PokiSDK = { ...note('init', 'gameLoadingFinished', 'gameplayStart', 'gameplayStop'), getLanguage: () => 'de' };`,
    expected: ['init', 'gameLoadingFinished', 'gameplayStart', 'gameplayStop'],
  },
  crazygames: {
    script: `window.CrazyGames = { SDK: { ...note('init'), user: { systemInfo: { locale: 'de-DE' } },
      game: note('loadingStart', 'loadingStop', 'gameplayStart', 'gameplayStop') } };`,
    expected: ['init', 'loadingStart', 'loadingStop', 'gameplayStart', 'gameplayStop'],
  },
  google: {
    args: ['--client', 'ca-pub-1'],
    script: `window.adsbygoogle ??= []; for (const request of adsbygoogle) calls.push(...Object.keys(request));
      adsbygoogle.push = (request) => calls.push(...Object.keys(request));`,
    expected: ['preloadAdBreaks', 'sound'],
  },
};
const NOTE = `window.calls = [];
  const note = (...names) => Object.fromEntries(names.map((name) => [name, async () => void calls.push(name)]));`;

for (const [name, { args = [], script, expected }] of Object.entries(KITS))
  it(`the zip for ${name} plays from any folder, with its kit connected`, async (t) => {
    zip(name, ...args);
    const files = Object.entries(unzipSync(readFileSync(join(out, `gaps-solitaire-${name}.zip`))));
    const { page, faults } = await visit(t, {
      '/': '<!doctype html>',
      ...Object.fromEntries(files.map(([path, bytes]) => [`/games/7/${path}`, bytes])),
    });
    const elsewhere = [];
    await page.setRequestInterception(true);
    page.on('request', (request) => {
      if (!request.url().startsWith('https:')) return request.continue();
      elsewhere.push(request.url());
      const headers = { 'access-control-allow-origin': '*' };
      return request.respond({ contentType: 'text/javascript', headers, body: NOTE + script });
    });
    await page.goto(`${page.url()}games/7/index.html`);
    await page.waitForSelector(`gaps-solitaire >>> ::-p-text(${name === 'google' ? 'Menu' : 'Menü'})`);
    await page.$eval(
      'gaps-solitaire',
      (game) => Object.assign(game, { mode: 'mini', deal: 3 }).updateComplete,
    );
    const { line } = solve(newGame({ mode: 'mini', deal: 3 }), { timeMs: Infinity });
    await page.$eval(
      'gaps-solitaire',
      (game, moves) => moves.forEach((move) => game.play(move)),
      line.slice(0, -1),
    );
    await page.locator(`gaps-solitaire >>> [data-card="${line.at(-1).slice(0, 2)}"]`).click();
    await page.waitForFunction(() => document.querySelector('gaps-solitaire').game.status === 'won');
    const [seen, overflow] = await page.evaluate(() => [
      calls,
      document.documentElement.scrollHeight - innerHeight,
    ]);
    assert.deepEqual([seen, overflow, elsewhere.length, faults], [expected, 0, 1, []]);
  });

it('the command names what it lacks', () => {
  assert.throws(() => zip('steam'), /Name a portal/);
  assert.throws(() => zip('google'), /publisher id/);
});
