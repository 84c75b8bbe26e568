// The project's own ESLint configuration keeps the DOM out of the layers that run without one.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { ESLint } from 'eslint';

const USES = [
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

const eslint = new ESLint();

for (const folder of ['engine', 'solver', 'storage', 'locales', 'game', 'element', 'hosts']) {
  const hasDom = folder === 'element' || folder === 'hosts';
  it(`${folder} ${hasDom ? 'may' : 'may not'} use the DOM`, async () => {
    const [{ messages, fatalErrorCount }] = await eslint.lintText(`export default [${USES}];`, {
      filePath: `src/${folder}/a.ts`,
    });
    assert.equal(fatalErrorCount, 0);
    assert.equal(
      messages.filter(({ ruleId }) => /no-restricted/.test(ruleId)).length,
      hasDom ? 0 : USES.length,
    );
  });
}
