import { it } from 'node:test';
import { holdTime } from '../kit.js';
import { crossFeatures } from './crossing-model.js';

/** Set SEEDS in the environment to run more. */
const SEEDS = Number(process.env.SEEDS ?? 8);

for (let seed = 2; seed <= SEEDS; seed++)
  it(`no verdict is false and no best is lost, with seed ${seed}`, (t) =>
    crossFeatures(seed, 300, holdTime(t)));
