import assert from 'node:assert/strict';
import { it } from 'node:test';
import { DEALT_MODES } from '../../../src/engine/modes.ts';
import { checkReasons } from './reason-checker.js';

const GAMES = 10;

for (const mode of DEALT_MODES)
  it(`every reason in ${GAMES} ${mode} games is true of the board`, (t) => {
    const kinds = checkReasons(t, mode, GAMES);
    assert.ok(kinds.size >= 5, [...kinds].join());
  });
