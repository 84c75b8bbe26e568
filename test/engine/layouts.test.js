// Layouts as other tools write them.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DEALT_MODES } from '../../src/engine/modes.ts';
import { newGame } from '../../src/headless.ts';
import { gapsError } from '../kit.js';

const { board } = newGame({ deal: 7 });
const rows = (gap = '--', between = ' ') => board.map((row) => row.map((cell) => cell ?? gap).join(between));
const sequences = board.map((row) => row.map((cell) => cell?.replace('T', '10') ?? ''));
const FENCE = '```';

describe('a layout is read', () => {
  for (const [form, cards] of Object.entries({
    'as JSON rows': JSON.stringify(board, null, 2),
    'as JSON rows of text': JSON.stringify(rows()),
    'as one JSON list': JSON.stringify(board.flat()),
    "as Solvitaire's text": `\uFEFF${JSON.stringify({ sequences })}`,
    "as Solvitaire's object": { sequences },
    'with - for a gap': rows('-').join('\n'),
    'with __ for a gap': rows('__').join('\r\n'),
    'with | between cells': rows('--', '|').join('\n'),
    'as a Markdown table with empty cells': [
      `| ${board[0].map((_, column) => column + 1).join(' | ')} |`,
      `|${'---|'.repeat(13)}`,
      ...rows('', ' | ').map((row) => `| ${row} |`),
    ].join('\n'),
    'under a title': ['Deal 7 - a hard one', ...rows()].join('\n'),
    'in a code fence': ['Try this:', `${FENCE}text`, ...rows(), FENCE, 'Good luck!'].join('\n'),
    'as JSON in a code fence': [`${FENCE}json`, JSON.stringify(board), FENCE].join('\r\n'),
  }))
    it(form, () => assert.deepEqual(newGame({ cards }).board, board));

  it("from a game's own board, in every mode", () => {
    for (const mode of DEALT_MODES) {
      const game = newGame({ deal: mode === 'puzzle' ? 50 : 7, mode });
      assert.deepEqual(newGame({ cards: game.board, mode }).board, game.board);
    }
  });
});

describe('an unclear layout is refused with its cause', () => {
  for (const [cards, cause] of [
    [JSON.stringify(board).slice(0, -1), /not valid JSON/],
    [JSON.stringify(board.slice(1)), /4 rows, not 3/],
    [JSON.stringify([board[0].slice(1), ...board.slice(1)]), /row 2 has 13 cells, and row 1 has 12/],
    ['{"rows": []}', /"sequences"/],
    [JSON.stringify(board).replace('null', '0'), /not 0/],
    [[FENCE, ...rows(), FENCE, FENCE, ...rows(), FENCE].join('\n'), /more than one code block/],
    [rows().join('\n').replace(board[0][0], 'ZZ'), /"ZZ" in cell 1/],
  ])
    it(String(cause), () => assert.throws(() => newGame({ cards }), gapsError('bad-cards', cause)));
});
