import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { it } from 'node:test';

const MOST_FILES = 20;

it(`no folder of source or tests holds more than ${MOST_FILES} files, the languages and fixtures aside`, () => {
  const counts = new Map();
  for (const top of ['src', 'test', 'scripts', 'demo'])
    for (const entry of readdirSync(top, { recursive: true, withFileTypes: true }))
      if (entry.isFile()) counts.set(entry.parentPath, (counts.get(entry.parentPath) ?? 0) + 1);
  const isExempt = (folder) => folder.split(sep).some((name) => ['languages', 'fixtures'].includes(name));
  assert.ok(counts.size > 30);
  assert.deepEqual(
    [...counts].filter(([folder, count]) => count > MOST_FILES && !isExempt(folder)),
    [],
  );
});
