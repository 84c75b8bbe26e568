// What the build leaves in `dist`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { Linter } from 'eslint';

const module = readFileSync('dist/gaps-solitaire.js', 'utf8');

// This is an alarm for a library or a table that came in by mistake. It is not a budget to fill.
it('the module is under 120 kB gzipped', (t) => {
  const bytes = gzipSync(module, { level: 9 }).length;
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 120_000, `${bytes} bytes`);
});

it('the module is in the syntax of 2020, which browsers too old for the game can parse', () => {
  assert.deepEqual(new Linter().verify(module, { languageOptions: { ecmaVersion: 2020 } }), []);
});
