import { expect } from '@open-wc/testing';
import { departures } from './compare.js';

describe('the comparison with the release', () => {
  const released = { events: ['move', 'change'], stats: { won: 1, bestMs: null } };

  it('lets a field be added', () => {
    expect(departures(released, { ...released, stats: { ...released.stats, score: 9 } })).to.eql([]);
  });

  it('finds a field that is missing or changed, and events that are swapped or doubled', () => {
    for (const change of [
      { stats: { won: 1 } },
      { stats: { won: '1', bestMs: null } },
      { events: ['change', 'move'] },
      { events: ['move', 'change', 'change'] },
    ])
      expect(departures(released, { ...released, ...change })).not.to.eql([]);
  });
});
