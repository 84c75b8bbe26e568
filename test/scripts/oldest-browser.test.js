// Holds the source to Safari 15.4. The lists name what is tempting and newer; they cannot be complete.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { transformSync } from 'esbuild';

const NEWER_CSS =
  /color-mix\(|light-dark\(|@container|container-type|\dcq[whib]|:has\(|subgrid|text-wrap|overflow: clip|contain: inline-size|@property|@scope|@starting-style|@media[^{]*[<>]|&/g;
const NEWER_SCRIPT =
  /\.(toSorted|toReversed|toSpliced|with|groupBy|withResolvers|fromAsync|checkVisibility|isWellFormed|showPopover|union|intersection|difference)\(|AbortSignal\.(any|timeout)|\(\?<[=!]/g;
const GUARDED = /^ {2}@supports[^]*?^ {2}}/gm;

const sources = readdirSync('src', { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => [name, readFileSync(`src/${name}`, 'utf8')]);
const found = (find) =>
  sources.flatMap(([name, code]) => (find(code) ?? []).map((each) => `${name}: ${each}`));
const stylesIn = (code) => code.match(/\bcss`[^`]*`/g);

test('newer CSS stands only inside @supports', () => {
  assert.ok(found(stylesIn).length > 10);
  assert.deepEqual(
    found((code) => stylesIn(code)?.join('\n').replace(GUARDED, '').match(NEWER_CSS)),
    [],
  );
});

test('no newer built-in is called', () => {
  assert.deepEqual(
    found((code) => code.match(NEWER_SCRIPT)),
    [],
  );
});

test('the built module has no newer syntax', () => {
  const code = readFileSync('dist/gaps-solitaire.js', 'utf8');
  // Safari has had \p{…} since 11.1. esbuild counts it as new because its Unicode tables are.
  const supported = { 'regexp-unicode-property-escapes': true };
  const [oldest, newest] = ['safari15.4', 'esnext'].map(
    (target) => transformSync(code, { target, supported }).code,
  );
  assert.ok(oldest === newest, 'esbuild had to rewrite something for Safari 15.4');
});
