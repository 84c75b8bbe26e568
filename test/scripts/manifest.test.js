import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { manifest } from '../../scripts/build/manifest.ts';
import { PROPERTIES_FILE, propertiesSource } from '../../scripts/build/options.ts';

it('custom-elements.json is current (npm run manifest)', () => {
  const committed = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  assert.deepEqual(committed, JSON.parse(JSON.stringify(manifest())));
});

it('the element has a property for each option (npm run manifest)', async () => {
  assert.equal(readFileSync(PROPERTIES_FILE, 'utf8'), await propertiesSource());
});
