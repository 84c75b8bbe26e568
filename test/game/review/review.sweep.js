import { it } from 'node:test';
import { DEALT_MODES } from '../../../src/engine/modes.ts';
import { checkReview } from './review-checker.js';

for (const mode of DEALT_MODES)
  it(`a review in ${mode} charts what can be kept, and names costly moves with true causes`, () =>
    checkReview(mode));
