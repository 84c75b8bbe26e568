// `npm run test:layers` with the project's own rules, run once on a made-up source tree that breaks each of them.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { tool } from '../../scripts/lib/programs.ts';

const CLOSINGS = [
  "import { a } from './a.js';",
  "import type { A } from './a.js';",
  "import { type A } from './a.js';",
  "import './a.js';",
  "export * from './a.js';",
  "export type { A } from './a.js';",
  "export type C = import('./a.js').A;",
  "await import('./a.js');",
];

const FOLDERS = ['engine', 'solver', 'storage', 'locales', 'game', 'element', 'hosts'];
const SPECIFIERS = {
  ...Object.fromEntries(FOLDERS.map((folder) => [folder, `../../${folder}/b.js`])),
  entry: '../../index.js',
  lit: 'lit/directives/keyed.js',
  node: 'node:fs',
};

const TREE = Object.fromEntries([
  ...CLOSINGS.flatMap((closing, index) => [
    [`game/circle-${index}/a.ts`, "import type { B } from './deep/b.js';"],
    [`game/circle-${index}/deep/b.ts`, "import '../c.js';"],
    [`game/circle-${index}/c.ts`, closing],
  ]),
  ['game/diamond/a.ts', "import './b.js'; import './c.js';"],
  ['game/diamond/b.ts', "import './c.js';"],
  ['game/diamond/c.ts', "// import './a.js';"],
  ...FOLDERS.flatMap((folder) => [
    [`${folder}/b.ts`, ''],
    ...Object.entries(SPECIFIERS).map(([name, from]) => [
      `${folder}/imports/${name}.ts`,
      `import type { A } from '${from}';`,
    ]),
  ]),
  ['index.ts', ''],
  ['misc/a.ts', "import 'lit';"],
]);

const scratch = mkdtempSync(join(tmpdir(), 'gaps-layers-'));
let outcome;

before(() => {
  for (const [name, text] of Object.entries(TREE)) {
    mkdirSync(dirname(join(scratch, 'src', name)), { recursive: true });
    writeFileSync(join(scratch, 'src', name), text);
  }
  symlinkSync(resolve('node_modules'), join(scratch, 'node_modules'), 'junction');
  const [program, ...args] = [
    ...tool('dependency-cruiser', 'depcruise'),
    '--config',
    resolve('.dependency-cruiser.mjs'),
    'src',
  ];
  outcome = spawnSync(program, args, {
    cwd: scratch,
    encoding: 'utf8',
    env: { ...process.env, FORCE_COLOR: '0' },
  });
});
after(() => rmSync(scratch, { recursive: true, force: true }));

/** The rules that are broken by the files whose path under `src` starts so. */
const brokenBy = (path) =>
  [...outcome.stdout.matchAll(/error ([\w-]+): src\/(\S+)/g)]
    .filter(([, , file]) => file.startsWith(path))
    .map(([, rule]) => rule);

it('a broken rule fails the command', () => {
  assert.equal(outcome.stderr, '');
  assert.ok(outcome.status > 0);
});

describe('a circle of imports', () => {
  for (const [index, closing] of CLOSINGS.entries()) {
    it(`is found when it closes with ${closing}`, () =>
      assert.deepEqual(brokenBy(`game/circle-${index}/`), ['no-circle']));
  }

  it('is not seen in two ways to one file, or in a comment', () =>
    assert.deepEqual(brokenBy('game/diamond/'), []));
});

describe('the layers', () => {
  for (const [folder, allowed] of Object.entries({
    engine: 'engine',
    solver: 'engine solver',
    storage: 'engine storage',
    locales: 'engine locales',
    game: 'engine solver storage locales game',
    element: 'engine solver storage locales game element lit',
    hosts: Object.keys(SPECIFIERS).join(' '),
  })) {
    it(`let ${folder} import only: ${allowed}`, () => {
      const passed = Object.keys(SPECIFIERS).filter(
        (name) => !brokenBy(`${folder}/imports/${name}.ts`).length,
      );
      assert.equal(passed.join(' '), allowed);
    });
  }

  it('have no room for a folder that they do not list', () =>
    assert.deepEqual(brokenBy('misc/'), ['unknown-layer']));
});
