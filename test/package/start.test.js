// The demo's server in a copy of the project that has never been built.
import assert from 'node:assert/strict';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { it } from 'node:test';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../scripts/lib/browsers.ts';
import { tool } from '../../scripts/lib/programs.ts';

function unbuiltCopy() {
  const copy = realpathSync.native(mkdtempSync(join(tmpdir(), 'gaps-start-')));
  for (const name of ['src', 'demo', 'scripts', 'custom-elements.json', 'package.json', 'tsconfig.json'])
    cpSync(name, join(copy, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  return copy;
}

async function addressPrintedBy(server) {
  for await (const line of createInterface(server.stdout)) {
    const [address] = /http:\S+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error('Vite ended without serving the demo.');
}

it('the demo is served with no build, and an edit shows on saving', async (test) => {
  const copy = unbuiltCopy();
  const [program, ...args] = [...tool('vite'), 'demo', '--host', '127.0.0.1', '--port', '0'];
  const server = spawn(program, args, {
    cwd: copy,
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, NO_COLOR: '1' },
  });
  const ended = once(server, 'exit');
  test.after(async () => {
    server.kill();
    await ended;
    rmSync(copy, { recursive: true, force: true });
  });
  const address = await addressPrintedBy(server);
  const browser = await puppeteer.launch(chromiumOptions());
  test.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const undoSays = (label) =>
    page.waitForFunction(
      (text) =>
        document
          .querySelector('gaps-solitaire')
          ?.shadowRoot?.querySelector('[data-action=undo]')
          ?.textContent.includes(text),
      { polling: 100 },
      label,
    );

  await page.goto(address);
  await undoSays('Undo');
  const texts = join(copy, 'src/locales/en.ts');
  writeFileSync(texts, readFileSync(texts, 'utf8').replace("undo: 'Undo'", "undo: 'Rewind'"));
  await undoSays('Rewind');
  assert.equal(existsSync(join(copy, 'dist')), false);
});
