import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { it } from 'node:test';
import { dailyDeal, newGame, replay, solve } from '../../dist/engine.js';
import { LAST_MOVE } from '../fixtures/boards.js';

function recipe(title) {
  const [, code] = new RegExp(`## ${title}[^]*?\`\`\`js\n([^]*?)\`\`\``).exec(
    readFileSync('docs/recipes.md', 'utf8'),
  );
  const file = `.cache/${title.replaceAll(' ', '-')}.js`;
  mkdirSync('.cache', { recursive: true });
  writeFileSync(file, code);
  return import(`../../${file}`);
}

it('the recipe for challenges accepts only that day’s win, with its true score', async () => {
  const { checkedScore } = await recipe('Check a challenge');
  const date = '2026-12-24';
  const deal = dailyDeal(date);
  const record = { deal, mode: 'classic', moves: solve(newGame({ deal }), { timeMs: Infinity }).line };
  const { score } = replay(record);
  assert.equal(checkedScore({ date, record, score }), score);
  for (const forged of [
    { score: score + 1 },
    { date: '2026-12-25' },
    { date: '2026-02-30' },
    { record: { ...record, mode: 'relaxed' } },
    { record: { ...record, moves: ['extra-redeal'] } },
    { record: { deal, cards: LAST_MOVE, moves: ['KS'] }, score: 1138 },
  ])
    assert.equal(checkedScore({ date, record, score, ...forged }), null);
});

it('the recipe for servers accepts only a win of the game that was issued', async () => {
  const { isWin } = await recipe('Check a win');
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
