import assert from 'node:assert/strict';
import { it } from 'node:test';
import { nextWidthOfOne } from '../../src/solver/widths.ts';

/** The widths of the beams after one of 256, on a machine that does 10 of width in a millisecond, until the time is up. */
function widthsWithin(timeMs) {
  const widths = [256];
  for (let msLeft = timeMs; msLeft > 0 && widths.length < 7; msLeft -= widths.at(-1) / 10)
    widths.push(nextWidthOfOne({ width: widths.at(-1), ms: widths.at(-1) / 10 }, msLeft));
  return widths.slice(1);
}

it('with time to spare, a lone round’s beams are the same as without a limit', () => {
  for (const timeMs of [60_000, Infinity])
    assert.deepEqual(widthsWithin(timeMs), [1024, 4096, 16_384, 65_536, 131_072, 262_144]);
});

it('when time is short, the next beam is about as wide as the time allows', () => {
  const firstWidths = [50, 100, 200, 400, 800].map((timeMs) => widthsWithin(timeMs)[0]);
  assert.deepEqual(firstWidths, [512, 1024, 2048, 4096, 8192]);
  assert.deepEqual(widthsWithin(1600), [1024, 16_384]);
});

it('the next beam is wider and a power of two, whatever the clock says', () => {
  for (const width of [16, 256, 8192, 32_768, 65_536])
    for (const ms of [0, 0.1, 30, 5000])
      for (const msLeft of [-5, 0, 0.2, 31, 1000, Infinity]) {
        const next = nextWidthOfOne({ width, ms }, msLeft);
        assert.ok(next > width && Number.isInteger(Math.log2(next)), `${next} after ${[width, ms, msLeft]}`);
      }
});
