import assert from 'node:assert/strict';
import { it } from 'node:test';
import { withFinished } from '../../../scripts/bench/past.ts';
import { Library } from '../../../src/storage/library.ts';
import { MemoryStorage, openTab } from '../kit.js';

it('a long history is read for one first move in a mode, and for no later start-up or move', (t) => {
  const storage = new MemoryStorage();
  for (const [key, text] of Object.entries(withFinished(60))) storage.setItem(key, text);
  const { mock } = t.mock.getter(Library.prototype, 'whole');
  const readings = [1, 2].map((deal) => {
    mock.resetCalls();
    openTab({ deal }, { storage }).advance(3);
    return mock.callCount();
  });
  assert.deepEqual(readings, [1, 0]);
});
