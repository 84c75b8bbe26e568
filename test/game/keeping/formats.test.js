// Every stored format opens whole, and what a later release has added survives this one.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { departures } from '../../element/released/compare.js';
import { MemoryStorage, openTab } from '../kit.js';

const fixture = (format) => JSON.parse(readFileSync(`test/fixtures/format-${format}.json`, 'utf8'));
const fromStorage = (entries) =>
  openTab({ paused: true }, { storage: Object.assign(new MemoryStorage(), entries) });

function fromSave(saved) {
  const tab = openTab({ paused: true });
  assert.equal(tab.restore(saved), true);
  return tab;
}

for (const format of [1, 2]) {
  describe(`format ${format}`, () => {
    const { storage, saved } = fixture(format);
    const assertWhole = (tab) => assert.deepEqual(departures({ ...saved, version: 2 }, tab.save()), []);

    it('opens whole from storage, which it leaves as it is', () => {
      const tab = fromStorage(storage);
      assertWhole(tab);
      assert.deepEqual([{ ...tab.storage }, tab.eventsOf('error')], [storage, []]);
    });

    it('opens whole through restore(), and stays so after a reload', () => {
      const tab = fromSave(saved);
      assertWhole(tab);
      assertWhole(tab.reload({ paused: true }));
    });

    it('adds nothing when the same save comes again, even after more play', () => {
      const tab = fromStorage(storage);
      tab.set({ paused: false });
      tab.win();
      const { stats } = tab;
      const listed = tab.list().length;
      tab.restore(saved);
      tab.restore(saved);
      assert.deepEqual([tab.stats, tab.list().length], [stats, listed]);
      assert.deepEqual(
        [stats.relaxed.played, stats.relaxed.won, stats.classic.won],
        [1, 1, saved.stats.classic.won],
      );
    });

    it('opens what is sound in a damaged save', () => {
      const tab = openTab({ paused: true });
      assert.equal(tab.restore({ ...saved, games: [...saved.games, { deal: 0 }] }), false);
      assertWhole(tab);
      assert.deepEqual(
        tab.eventsOf('error').map(({ code }) => code),
        ['bad-save'],
      );
    });
  });
}

it('a streak from format 1 goes on', () => {
  const tab = fromStorage(fixture(1).storage);
  tab.set({ paused: false, mode: 'classic' });
  tab.win(5);
  assert.deepEqual([tab.stats.classic.streak, tab.stats.classic.played], [2, 2]);
});

it('fields, settings and modes of a later release are carried through play, storage and save()', () => {
  const { saved } = fixture(2);
  const game = { id: 'future', mode: 'later-mode', deal: 9, elapsedMs: 0, hints: 0, undos: 0 };
  const branch = { ...game, moves: ['AS!'], redo: [], won: false, includes: { a: 1 }, at: 5 };
  const facts = { ...game, startedAt: 5, stars: 3 };
  const tab = fromSave({
    ...saved,
    current: { ...saved.current, notes: ['mine'] },
    games: [...saved.games, branch],
    facts: [...(saved.facts ?? []), facts],
    rows: { ...saved.rows, 'other-later-mode': 'abc,1,2,3;' },
    choices: { ...saved.choices, table: { value: 'oak', at: 7 }, mode: { value: 'later-mode', at: 8 } },
    settings: { ...saved.settings, table: 'oak', mode: 'later-mode' },
    calendar: { days: [1] },
  });
  tab.set({ paused: false });
  tab.advance(1);
  tab.send('set', { name: 'sound', value: false });
  const after = tab.reload().save();
  assert.deepEqual(
    [
      after.current.notes,
      after.games.at(-1),
      after.facts.find(({ id }) => id === 'future'),
      after.rows['other-later-mode'],
    ],
    [['mine'], branch, facts, 'abc,1,2,3;'],
  );
  assert.deepEqual(
    [after.choices.table.value, after.choices.mode.value, after.calendar],
    ['oak', 'later-mode', { days: [1] }],
  );
  assert.equal(tab.list().length, saved.games.length);
});
