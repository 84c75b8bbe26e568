import assert from 'node:assert/strict';
import { newGame, puzzleInfo } from '../../../src/headless.ts';
import { seeded } from '../../kit.js';
import { boardOf, fewestMoves, homeOf, KINDS, winRate } from './plain.js';

const numbers = (first, count) => Array.from({ length: count }, (_, index) => first + index);

export const COURSE = numbers(1, 100);
export const DAILIES = numbers(1001, 370);

const plainBoard = (deal) => boardOf(newGame({ deal, mode: 'puzzle' }).board);

export const checkShortest = (deal) =>
  assert.equal(fewestMoves(plainBoard(deal)), puzzleInfo(deal).shortest, `puzzle ${deal}`);

export const checkTheme = (deal) =>
  assert.equal(fewestMoves(plainBoard(deal), KINDS[puzzleInfo(deal).theme]), Infinity, `puzzle ${deal}`);

/** The first three of a chapter may be easy. */
export function checkHard(deal, games) {
  if (deal <= 100 && (deal - 1) % 20 < 3) return;
  for (const [player, worthOf] of Object.entries({ greedy: homeOf, random: () => 0 })) {
    const rate = winRate(plainBoard(deal), worthOf, seeded(deal), games);
    assert.ok(rate <= 0.1, `a ${player} player wins ${rate} of puzzle ${deal}`);
  }
}
