import { itIsWonByTaps, WORKED } from './modes.js';

describe('in every mode and layout', () => {
  for (const mode of Object.keys(WORKED))
    for (const orientation of ['rows', 'columns']) itIsWonByTaps(mode, orientation);
});
