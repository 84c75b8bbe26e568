import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';

it('custom-elements.json is current (npm run manifest)', () => {
  execSync('npm run manifest', { env: { ...process.env, MANIFEST_DIR: '.cache/manifest' } });
  const read = (file) => JSON.parse(readFileSync(file, 'utf8'));
  assert.deepEqual(read('custom-elements.json'), read('.cache/manifest/custom-elements.json'));
});
