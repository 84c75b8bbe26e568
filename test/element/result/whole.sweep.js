import { isChromium } from '../kit.js';
import { itShowsWholeResults } from './whole.js';

// These modes have every width of board, and the most rounds.
const SETUPS = ['mini', 'short', 'relaxed', 'blue-moon'].flatMap((mode) =>
  ['rows', 'columns'].map((orientation) => [mode, orientation]),
);

// One browser is enough for so many sizes, and the quick test runs in all.
if (isChromium)
  for (const [width, height, fontSize] of [
    [320, 568, 16],
    [320, 568, 24],
    [390, 844, 24],
    [640, 360, 24],
    [844, 390, 16],
  ])
    itShowsWholeResults(width, height, fontSize, SETUPS);
