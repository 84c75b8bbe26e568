import { it } from 'node:test';
import { checkReview } from './review-checker.js';

it('a review in mini charts what can be kept, and names costly moves with true causes', () =>
  checkReview('mini'));
