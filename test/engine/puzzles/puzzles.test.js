import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { dailyDeal, grade, newGame, play, puzzleInfo, replay, solve } from '../../../src/headless.ts';
import { UNHURRIED } from '../../kit.js';
import { checkHard, checkShortest, checkTheme, COURSE, DAILIES } from './checks.js';

const puzzle = (deal) => newGame({ deal, mode: 'puzzle' });
const own = (cards) => newGame({ mode: 'puzzle', cards });
const everyNth = (list, step) => list.filter((_, index) => index % step === 0);
const TINY = '2C 3C 4C --  2D 3D 4D --  2H 3H 4H --  2S -- 3S 4S';

describe('the numbered puzzles', () => {
  it('are won in their shortest and not sooner: the course, and a sample of the dailies', () =>
    [...COURSE, ...everyNth(DAILIES, 37)].forEach(checkShortest));

  it('need their theme and beat simple players, in a sample', () => {
    for (const deal of everyNth(COURSE, 9)) {
      checkTheme(deal);
      checkHard(deal, 300);
    }
  });

  it('are frozen, and no two are one position under other suits or in other rows', () => {
    const boards = [...COURSE, ...DAILIES].map((deal) => puzzle(deal).board);
    assert.equal(
      createHash('sha256').update(JSON.stringify(boards)).digest('hex').slice(0, 16),
      'c2c20eb20a129e18',
    );
    const ranksOnly = (board) => String(board.map((row) => row.map((card) => card?.[0])).sort());
    assert.equal(new Set(boards.map(ranksOnly)).size, boards.length);
  });

  it('come in five chapters, which climb and vary their widths', () => {
    ['order', 'wait', 'king', 'ring', 'twos'].forEach((theme, chapter) => {
      const deals = COURSE.slice(20 * chapter, 20 * chapter + 20);
      const infos = deals.map(puzzleInfo);
      assert.deepEqual([...new Set(infos.map((info) => info.theme))], [theme]);
      assert.ok(infos[0].shortest <= 7 && infos[19].shortest >= 20);
      assert.ok(new Set(deals.map((deal) => puzzle(deal).board[0].length)).size >= 7);
    });
  });

  it('give a daily that does not come again within 370 days', () => {
    const dates = DAILIES.map((_, day) => new Date(Date.UTC(2026, 11, 1 + day)).toISOString().slice(0, 10));
    assert.deepEqual(dates.map((date) => dailyDeal(date, 'puzzle')).sort(), DAILIES);
    assert.ok(DAILIES.includes(dailyDeal('1969-07-20', 'puzzle')));
  });

  it('have no other number, unless the cards are given, and no grade', () => {
    for (const deal of [101, 1000, 1371])
      for (const ask of [puzzle, puzzleInfo]) assert.throws(() => ask(deal), { code: 'bad-deal' });
    assert.equal(newGame({ deal: 500, mode: 'puzzle', cards: TINY }).total, 12);
    assert.throws(() => grade(1, 'puzzle'), { code: 'bad-mode' });
  });

  it('are solved by the solver too, and have no redeal of any kind', () => {
    for (const deal of everyNth(COURSE, 7))
      assert.equal(replay({ ...puzzle(deal), moves: solve(puzzle(deal), UNHURRIED).line }).status, 'won');
    const lost = own('2C 3C 4C --  2D 3D 4D --  2H 3H 4H --  2S 4S -- 3S');
    assert.equal(lost.status, 'lost');
    for (const move of ['redeal', 'extra-redeal'])
      assert.throws(() => play(lost, move, { extraRedeals: 1 }), { code: 'illegal-move' });
  });
});

describe('a host’s own puzzle', () => {
  it('may be 4 to 13 cells wide, in any form of layout', () => {
    assert.deepEqual(own(newGame({ deal: 1 }).board).board, newGame({ deal: 1 }).board);
    assert.deepEqual(
      own(
        own(TINY)
          .board.map((row) => row.join(','))
          .join('\n'),
      ),
      own(TINY),
    );
  });

  for (const [cards, cause] of [
    ['2C 3C --  2D 3D --  2H 3H --  2S 3S --', /12 cells where a puzzle has 4 rows of 4 to 13 cells/],
    [TINY.replace('4S', ''), /missing 4S; 15 cells/],
    [TINY.replace('4S', '3S'), /doubled 3S; missing 4S/],
    [TINY.replace('4S', '9S'), /rows of 4 has no 9S; missing 4S/],
    [[...own(TINY).board, []], /4 rows, not 5/],
  ])
    it(`is refused with its cause: ${cause.source}`, () =>
      assert.throws(() => own(cards), { code: 'bad-cards', message: cause }));

  const published = '../shared/data/small-boards.json';
  it('gets Solvitaire’s verdict on each of its small boards', { skip: !existsSync(published) }, () => {
    const { boards } = JSON.parse(readFileSync(published, 'utf8'));
    assert.equal(boards.length, 4);
    for (const { file, verdict } of boards) assert.equal(solve(own(file), UNHURRIED).verdict, verdict);
  });
});
