import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { it } from 'node:test';
import { newGame, solve } from '../../dist/engine.js';
import { LAST_MOVE } from '../fixtures/boards.js';

it('the recipe for servers accepts only a win of the game that was issued', async () => {
  mkdirSync('.cache', { recursive: true });
  writeFileSync(
    '.cache/recipe.js',
    /## Check a win[^]*?```js\n([^]*?)```/.exec(readFileSync('docs/recipes.md', 'utf8'))[1],
  );
  const { isWin } = await import('../../.cache/recipe.js');
  const issued = { deal: 42 };
  const moves = solve(newGame(issued), { timeMs: Infinity }).line;
  assert.equal(isWin({ deal: 42, mode: 'classic', moves }, issued), true);
  for (const forged of [
    { deal: 42, moves: moves.slice(0, -1), status: 'won' },
    { deal: 42, mode: 'relaxed', moves },
    { deal: 42, cards: LAST_MOVE, moves: ['KS'] },
    { deal: 42, moves: ['KS'] },
    null,
  ]) {
    assert.equal(isWin(forged, issued), false);
  }
});
