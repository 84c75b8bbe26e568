// The package as a portal gets it: installed outside the checkout, type-checked, bundled again and played.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import vue from '@vitejs/plugin-vue';
import puppeteer from 'puppeteer-core';
import { build, preview } from 'vite';
import { chromiumOptions } from '../../scripts/lib/browsers.ts';
import { npm, tool } from '../../scripts/lib/programs.ts';
import { newGame, solve } from '../../src/headless.ts';
import { UNHURRIED } from '../kit.js';
import { useSite } from './site.js';

// Vite needs the real path: the temporary folder is behind a link on macOS, and has a short name on Windows.
const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'gaps-solitaire-')));

const visit = useSite();

/** Runs a command that must succeed, and returns its `stdout` and `stderr`. */
function outputsOf(cwd, command, ...args) {
  const { status, error, stdout, stderr } = spawnSync(command, args, { cwd, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')}\n${stdout}${stderr}`, { cause: error });
  return { stdout, stderr };
}

const run = (cwd, ...command) => outputsOf(cwd, ...command).stdout;

/** What a fresh clone would hold, but from the working tree, so that changes are tested before they are committed. */
function freshCopy(name) {
  const copy = join(scratch, name);
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(copy, file));
  return copy;
}

function packed() {
  const [{ filename }] = JSON.parse(
    run(
      freshCopy('clone'),
      ...npm,
      'pack',
      '--json',
      '--silent',
      '--prefer-offline',
      '--pack-destination',
      scratch,
    ),
  );
  return join(scratch, filename);
}

function gitUrl() {
  const repository = freshCopy('repository');
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  run(repository, 'git', ...author, 'commit', '--no-gpg-sign', '-m', 'Test');
  return `git+${pathToFileURL(repository)}`;
}

/** Returns the folder of a new project that depends on `source`, and the warnings that npm gave. */
function install(name, source) {
  const app = join(scratch, name);
  cpSync('test/package/app', app, { recursive: true });
  writeFileSync(join(app, 'package.json'), '{ "type": "module", "private": true }');
  // The level is named because `npm run --silent` hands its own down.
  const { stderr } = outputsOf(app, ...npm, 'install', '--prefer-offline', '--loglevel=warn', source);
  mkdirSync(join(app, 'node_modules/@types'), { recursive: true });
  for (const library of ['react', 'react-dom', 'vue', '@types/react', '@types/react-dom']) {
    symlinkSync(resolve('node_modules', library), join(app, 'node_modules', library), 'junction');
  }
  return { app, warnings: stderr.split('\n').filter((line) => /^npm warn/i.test(line)) };
}

const withoutCode = (file) => readFileSync(file, 'utf8').replace(/^```[^]*?^```/gm, '');

const anchorsIn = (file) =>
  [...withoutCode(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (!anchor || anchorsIn(target).includes(anchor));
}

async function expectToPlay(root) {
  const plugins = [
    vue({ template: { compilerOptions: { isCustomElement: (tag) => tag === 'gaps-solitaire' } } }),
  ];
  await build({ root, plugins, logLevel: 'error' });
  const server = await preview({ root, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } });
  const browser = await puppeteer.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    const thrown = [];
    page.on('pageerror', (error) => thrown.push(error));
    await page.goto(server.resolvedUrls.local[0]);
    for (const host of ['#plain', '#react', '#component', '#vue']) {
      await (await page.waitForSelector(`${host} gaps-solitaire >>> [data-card="6S"]`)).click();
      await page.waitForFunction(
        (id) => document.querySelector(`${id} output`).textContent === '6S',
        {},
        host,
      );
      const state = await page.$eval(`${host} gaps-solitaire`, async (game) => [
        (await game.hint()).verdict,
        game.strings,
      ]);
      assert.deepEqual(state, ['winnable', { undo: 'Back' }]);
    }
    // A worker whose code the host's bundler had broken would have been ended by now.
    assert.deepEqual([page.workers().length, thrown], [1, []]);
  } finally {
    await browser.close();
    await server.close();
  }
}

/** Serves the README's first snippet with the two installed files that it names, and wins deal 1 in it. */
async function expectReadmeToWin(test, app) {
  const shipped = (file) => readFileSync(join(app, 'node_modules/gaps-solitaire', file), 'utf8');
  const [, snippet] = /^```html\n([^]*?)^```/m.exec(shipped('README.md'));
  const { page, faults } = await visit(test, {
    '/': `<!doctype html>${snippet}`,
    '/gaps-solitaire.js': shipped('dist/gaps-solitaire.js'),
    '/reserve.css': shipped('dist/reserve.css'),
  });
  const { line } = solve(newGame({ deal: 1 }), UNHURRIED);
  const element = await page.$('gaps-solitaire');
  const allowed = await element.evaluate(
    async (game, moves) => {
      await game.ready;
      game.deal = 1;
      await game.updateComplete;
      const played = moves.filter((move) => game.play(move));
      await game.updateComplete;
      return played;
    },
    line.slice(0, -1),
  );
  assert.deepEqual(allowed, line.slice(0, -1));
  await page.locator(`gaps-solitaire >>> [data-card="${line.at(-1)}"]`).click();
  await page.waitForFunction((game) => game.game.status === 'won', {}, element);
  assert.deepEqual([await element.evaluate(({ game }) => game.moves), faults], [line, []]);
}

after(() => rmSync(scratch, { recursive: true, force: true }));

describe('from npm pack in a fresh clone', () => {
  let tarball, app, warnings;
  before(() => {
    tarball = packed();
    ({ app, warnings } = install('packed', tarball));
  });

  it('installs with no warning about a script', () => {
    assert.deepEqual(
      warnings.filter((line) => /script|prepare/i.test(line)),
      [],
    );
    // Only newer versions of npm warn, so the scripts that they warn of are looked for too.
    const { scripts } = JSON.parse(
      readFileSync(join(app, 'node_modules/gaps-solitaire/package.json'), 'utf8'),
    );
    assert.deepEqual(
      ['preinstall', 'install', 'postinstall', 'prepare'].filter((name) => name in scripts),
      [],
    );
  });

  it("plays a deal to a win in the README's tag", (test) => expectReadmeToWin(test, app));

  it('passes publint and Are The Types Wrong', () => {
    assert.match(run('.', ...tool('publint'), '--strict', tarball), /All good/);
    const entries = ['--entrypoints', '.', 'engine', 'react', 'vue', 'locales/de', 'locales/en'];
    // The package is one ES module by design, so `require` is not meant to load it.
    assert.match(
      run(
        '.',
        ...tool('@arethetypeswrong/cli', 'attw'),
        tarball,
        '--ignore-rules',
        'cjs-resolves-to-esm',
        ...entries,
      ),
      /No problems found/,
    );
  });

  it('ships source maps and the licence of Lit', () => {
    const shipped = (file) => readFileSync(join(app, 'node_modules/gaps-solitaire/dist', file), 'utf8');
    for (const name of ['gaps-solitaire', 'engine']) {
      const { sources, sourcesContent } = JSON.parse(shipped(`${name}.js.map`));
      assert.equal(
        sourcesContent[sources.indexOf('../src/engine/game.ts')],
        readFileSync('src/engine/game.ts', 'utf8'),
      );
    }
    assert.match(shipped('LICENSES.txt'), /BSD 3-Clause[^]*Google LLC/);
  });

  it('ships the docs, and all that they and the README link to', () => {
    const root = join(app, 'node_modules/gaps-solitaire');
    const docs = readdirSync('docs').filter((file) => file.endsWith('.md'));
    const links = ['README.md', ...docs.map((file) => `docs/${file}`)].flatMap((page) =>
      [...withoutCode(join(root, page)).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => [
        page,
        link,
      ]),
    );
    assert.ok(links.length > docs.length);
    assert.deepEqual(
      links.filter(([page, link]) => !leadsSomewhere(join(root, page), link)),
      [],
    );
  });

  it('imports in Node', () => {
    const script = `import 'gaps-solitaire'; import { newGame, solve } from 'gaps-solitaire/engine';
      console.log(solve(newGame({ deal: 1 })).verdict, typeof document);`;
    assert.equal(run(app, process.execPath, '--input-type=module', '-e', script), 'winnable undefined\n');
  });

  it('has each language as a module of its own, and none in the main one', () => {
    const script = `import de from 'gaps-solitaire/locales/de'; import en from 'gaps-solitaire/locales/en';
      console.log(de.indexQ, en.indexQ, de.lessonGap);`;
    const [german, english, ...lesson] = run(app, process.execPath, '--input-type=module', '-e', script)
      .trim()
      .split(' ');
    assert.deepEqual([german, english], ['D', 'Q']);
    assert.ok(!readFileSync('dist/gaps-solitaire.js', 'utf8').includes(lesson.slice(0, 3).join(' ')));
  });

  it('is typed for TypeScript, React and Vue', () => assert.equal(run(app, ...tool('vue-tsc')), ''));

  it('plays, bundled by Vite, in plain TypeScript, React and Vue', () => expectToPlay(app));
});

describe('from a git URL', () => {
  let app;
  before(() => ({ app } = install('cloned', gitUrl())));

  it("plays a deal to a win in the README's tag", (test) => expectReadmeToWin(test, app));

  it('plays, bundled by Vite, in plain TypeScript, React and Vue', () => expectToPlay(app));
});
