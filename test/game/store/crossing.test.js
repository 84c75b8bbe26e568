import { it } from 'node:test';
import { holdTime } from '../kit.js';
import { crossFeatures } from './crossing-model.js';

it('no verdict is false and no best is lost as the features cross', (t) =>
  crossFeatures(1, 150, holdTime(t)));
