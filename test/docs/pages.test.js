// The pages that open with markup are run in test/hosts/examples.test.js.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';
import { blockOf, importCode } from './blocks.js';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];
const read = (file) => readFileSync(file, 'utf8');
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, capture]) => capture);

for (const page of ['rules', 'solver'])
  it(`the example that opens ${page}.md prints what its comments say`, async (t) => {
    const { mock } = t.mock.method(console, 'log', () => {});
    await importCode(blockOf(page));
    assert.deepEqual(
      mock.calls.map((call) => call.arguments.join(' ')),
      captures(blockOf(page), /; \/\/ (.*)/g),
    );
    assert.ok(mock.callCount());
  });

it('each link to a heading finds it', () => {
  const anchorsIn = (file) =>
    captures(read(file), /^#+ (.*)/gm).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = PAGES.flatMap((page) =>
    captures(read(page), /\]\(([\w./]*#[^)]+)\)/g).filter((link) => {
      const [file, anchor] = link.split('#');
      return !anchorsIn(file ? join(dirname(page), file) : page).includes(anchor);
    }),
  );
  assert.deepEqual(broken, []);
});

it('each command that the docs name exists', () => {
  const { scripts } = JSON.parse(read('package.json'));
  const named = PAGES.flatMap((page) => captures(read(page), /npm run ([\w:-]+)/g));
  assert.deepEqual([named.length > 10, named.filter((name) => !(name in scripts))], [true, []]);
});
