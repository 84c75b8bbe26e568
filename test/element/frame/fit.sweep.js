import { itFits, itKeepsTextsWhole } from './fit.js';

describe('on more screens', () =>
  itFits([
    [320, 568],
    [640, 360],
    [1280, 720],
    [1440, 900],
  ]));

describe('at more widths, texts', () => itKeepsTextsWhole([360, 600, 1440, 1920]));
