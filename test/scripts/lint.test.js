// The project's own ESLint configuration, run on small made-up source trees.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { after, describe, it } from 'node:test';
import { ESLint } from 'eslint';

const scratch = mkdtempSync(join(tmpdir(), 'gaps-lint-'));
after(() => rmSync(scratch, { recursive: true, force: true }));

/** What the rules that match `rule` say of the first file. */
async function complaints(rule, files) {
  const cwd = mkdtempSync(join(scratch, 'tree-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, 'src', name)), { recursive: true });
    writeFileSync(join(cwd, 'src', name), text);
  }
  const eslint = new ESLint({ cwd, overrideConfigFile: resolve('eslint.config.js') });
  const [{ messages, fatalErrorCount }] = await eslint.lintFiles(`src/${Object.keys(files)[0]}`);
  assert.equal(fatalErrorCount, 0);
  return messages.filter(({ ruleId }) => rule.test(ruleId)).map(({ message }) => message);
}

describe('a circle of imports', () => {
  for (const closing of [
    "import { a } from './a.js';",
    "import type { A } from './a.js';",
    "import { type A } from './a.js';",
    "import './a.js';",
    "export * from './a.js';",
    "export type { A } from './a.js';",
    "export type C = import('./a.js').A;",
    "await import('./a.js');",
  ]) {
    it(`is found when it closes with ${closing}`, async () => {
      const files = {
        'game/a.ts': "import type { B } from './deep/b.js';",
        'game/deep/b.ts': "import '../c.js';",
        'game/c.ts': closing,
      };
      assert.deepEqual(await complaints(/no-circle/, files), [
        'Circle of imports: game/a.ts → game/deep/b.ts → game/c.ts → game/a.ts.',
      ]);
    });
  }

  it('is not seen in two ways to one file, or in a comment', async () => {
    const files = {
      'game/a.ts': "import './b.js'; import './c.js';",
      'game/b.ts': "import './c.js';",
      'game/c.ts': "// import './a.js';",
    };
    assert.deepEqual(await complaints(/no-circle/, files), []);
  });
});

describe('the layers', () => {
  const FOLDERS = ['engine', 'solver', 'storage', 'locales', 'game', 'element', 'hosts'];
  const SPECIFIERS = {
    ...Object.fromEntries(FOLDERS.map((folder) => [folder, `../../${folder}/b.js`])),
    entry: '../../index.js',
    lit: 'lit/directives/keyed.js',
    node: 'node:fs',
  };

  for (const [folder, allowed] of Object.entries({
    engine: 'engine',
    solver: 'engine solver',
    storage: 'engine storage',
    locales: 'engine locales',
    game: 'engine solver storage locales game',
    element: 'engine solver storage locales game element lit',
    hosts: Object.keys(SPECIFIERS).join(' '),
  })) {
    it(`let ${folder} import only: ${allowed}`, async () => {
      const text = Object.entries(SPECIFIERS)
        .map(([name, from]) => `import type { ${name} } from '${from}';`)
        .join('\n');
      const said = await complaints(/layers/, { [`${folder}/deep/a.ts`]: text });
      const passed = Object.keys(SPECIFIERS).filter(
        (name) => !said.some((message) => message.includes(SPECIFIERS[name])),
      );
      assert.equal(passed.join(' '), allowed);
    });

    const hasDom = folder === 'element' || folder === 'hosts';
    it(`${hasDom ? 'let' : 'do not let'} ${folder} use the DOM`, async () => {
      const uses = [
        'document',
        'window',
        'localStorage',
        'navigator',
        'HTMLElement',
        'requestAnimationFrame',
        'globalThis.document',
        'self.navigator',
        '0 as HTMLElement',
      ];
      const said = await complaints(/no-restricted/, { [`${folder}/a.ts`]: `export default [${uses}];` });
      assert.equal(said.length, hasDom ? 0 : uses.length);
    });
  }

  it('have no room for a folder that they do not list', async () => {
    assert.match(
      String(await complaints(/layers/, { 'misc/a.ts': "import 'lit';" })),
      /src\/misc is no layer/,
    );
  });
});
