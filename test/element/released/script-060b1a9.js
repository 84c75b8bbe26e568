// The calls that were recorded on commit 060b1a9. A step is a method's name and its arguments, or one of the
// steps that stage.js defines. Every element is given a deal or has a game to resume, so nothing is random.
import { DEAD_END, LAST_MOVE, ONE_WAY, TWO_LEFT_GAPS } from '../../fixtures/boards.js';

const { wins, daily, loss } = await (await fetch('/test/fixtures/released-lines.json')).json();

export const DAY_MS = 86_400_000;
export const [undo, redo, redeal, replayDeal, hint] = [
  ['undo'],
  ['redo'],
  ['redeal'],
  ['replayDeal'],
  ['hint'],
];
export const play = (...moves) => moves.map((move) => ['play', move]);
export const set = (properties) => ['set', properties];
export const attributes = (values) => ['attributes', values];

/** The first and last moves of a line one at a time, and those between as one step. */
export function playLine(line) {
  const moves = line.split(' ');
  return [
    ...play(...moves.slice(0, 6)),
    ['playAll', moves.slice(6, -3).join(' ')],
    ...play(...moves.slice(-3)),
  ];
}

const modeChapters = Object.entries(wins).map(([mode, { deal, moves }]) => [
  `a win in ${mode}`,
  [
    ['load', { deal, mode }],
    ...playLine(moves),
    redeal,
    hint,
    undo,
    redo,
    ['newDeal', 1],
    redeal,
    redeal,
    undo,
  ],
]);

// prettier-ignore
export const CHAPTERS = {
  ...Object.fromEntries(modeChapters),

  'undo, redo and replay': [
    ['load', { deal: 1 }], undo, redo, replayDeal, ...play('6S', 'QS', 'JC'), undo, undo, redo, redo, redo,
    replayDeal, redo, redo, undo, undo, undo, ...play('QS'), redo, ...play('6s', 'KS'), ['focus'],
    ['newDeal', 2], ['newDeal', '#1'], undo, ['newDeal', 1],
  ],

  'stuck and lost': [
    ['load', { deal: loss.deal }], redeal, undo, replayDeal, redo, undo, ...playLine(loss.moves),
    redeal, hint, undo, redo, replayDeal,
  ],

  'layouts': [
    ['load', { cards: TWO_LEFT_GAPS }], ...play('2C', '2C:2', '2C:1', '2D:2'), undo,
    set({ cards: DEAD_END }), ...play('QS'), redeal, set({ deal: 9 }), ...play('QS', 'redeal'),
    set({ mode: 'relaxed' }), ...play('QS'), redeal, set({ cards: null }), set({ cards: DEAD_END }), ['newDeal', 5],
  ],

  'a loss that is undone and won': [
    ['load', { cards: LAST_MOVE, mode: 'one-deal' }], ...play('KS'),
    set({ cards: ONE_WAY.cards }), ...play(...ONE_WAY.losing), undo, undo, undo, undo,
    ...play(...ONE_WAY.winning), undo, ...play('KS'),
    set({ cards: DEAD_END }), ...play('QS'),
  ],

  'hints': [
    ['load', { deal: 1 }], ...play('6S'), hint, hint, ...play('QS'), hint, undo,
    set({ hints: 'off' }), hint, set({ hints: null }), ['hintDuring', ['play', 'QS']],
    set({ cards: ONE_WAY.cards, mode: 'one-deal' }), ...play('KS'), hint, undo, hint,
    ...play(...ONE_WAY.winning.slice(0, -1)), set({ hints: 'fair' }), hint, ...play('KS'),
  ],

  'attributes and properties': [
    ['load', { deal: ' #42 ', mode: 'Relaxed', theme: 'dark' }],
    attributes({ deal: '1,234' }), attributes({ mode: 'addiction', deal: 7 }), attributes({ deal: 7 }),
    attributes({ deal: '' }), attributes({ mode: null }), attributes({ cards: LAST_MOVE }),
    attributes({ cards: null }), set({ mode: 'anchored', deal: 1 }), ...play('6S'), set({ deal: '1' }),
    set({ mode: 'classic' }), set({ mode: 'anchored' }),
    ...Object.entries({ hints: 'fair', difficulty: 'hard', theme: 'light', orientation: 'columns' }).flatMap(
      ([name, value]) => [attributes({ [name]: value }), attributes({ [name]: null }), set({ [name]: value })],
    ),
    attributes({ 'no-controls': '' }), ...play('QS'), attributes({ 'no-controls': null }),
    set({ noControls: true }), set({ noControls: false }), set({ strings: { undo: 'Back' } }), set({ strings: null }),
    ['together', set({ deal: 1, mode: 'relaxed' }), ['play', 'QS'], set({ deal: 3 })],
  ],

  'bad input': [
    ['load', { deal: 1, mode: 'spider', theme: 'pink' }], ...play('6S'),
    ...[0, 1_000_000, 1.5, 'soon', {}].flatMap((deal) => [set({ deal }), ['newDeal', deal]]),
    ...play('KD', 'ZZ', '', '2C:9', 7, null), redeal,
    set({ mode: 'spider' }), set({ cards: '2C 3C' }), set({ deal: 2, mode: 'spider' }), attributes({ deal: '-3' }),
    ...['hints', 'difficulty', 'theme', 'orientation', 'paused', 'noControls', 'strings'].map((name) => set({ [name]: 'odd' })),
    set({ storage: {} }), set({ strings: { nonsense: 'x', undo: 'Back' } }),
    ...[null, '{', {}, { version: 0 }, { version: 999 }].map((saved) => ['restore', saved]), ...play('QS'),
  ],

  'pause': [
    ['load', { deal: 1 }], ...play('6S', 'QS'), undo, set({ paused: true }), ['wait', 60_000],
    ...play('QS'), undo, redo, redeal, hint, set({ paused: false }), ['wait', 60_000], redo,
    attributes({ paused: '' }), ['newDeal', 12055], redeal, attributes({ paused: null }), redeal,
  ],

  'listeners that act in their turn': [
    ['load', { deal: 1 }],
    ['once', 'start', ['play', 'QS']], ...play('6S'),
    ['once', 'move', undo], ...play('JC'),
    ['once', 'undo', redo], undo,
    ['once', 'change', set({ paused: true })], redo, set({ paused: false }),
    ['once', 'error', ['newDeal', 2]], ...play('ZZ'),
    ['once', 'stuck', redeal], ['newDeal', 12055],
    ['once', 'redeal', replayDeal], undo, redo,
    ['once', 'deal', set({ deal: 4 })], set({ deal: 3 }),
    ['once', 'win', ['newDeal', 6]], set({ cards: LAST_MOVE }), ...play('KS'),
    ['once', 'lose', undo], set({ cards: DEAD_END, mode: 'one-deal' }), ...play('QS'),
  ],

  'reloads and storage names': [
    ['load', { deal: 1 }], ...play('6S', 'QS', 'JC'), undo, ['load', {}], redo, ['newDeal', 12055], redeal,
    ['load', {}], ['load', { deal: 1 }], undo, ['load', { deal: 1, mode: 'relaxed' }], ...play('QS'),
    ['load', { mode: 'classic' }], ['load', { deal: 1, storage: 'ann' }], ...play('QS'),
    set({ storage: 'bob' }), ...play('6S'), set({ storage: 'ann' }), attributes({ storage: null }),
    ['load', { storage: 'bob' }], ['load', { deal: 1, storage: 'none' }], ...play('6S'),
    ['load', { deal: 1, storage: 'none' }],
  ],

  'save and restore': [
    ['load', { cards: LAST_MOVE }], ...play('KS'), ['newDeal', 12055], redeal, ['newDeal', 1],
    ...play('6S', 'QS'), undo, ['keepSave'],
    ['load', { deal: 9, storage: 'other' }], ['restoreKept'], redo, ['newDeal', 12055], undo,
    ['load', { storage: 'other' }],
    ['load', { deal: 9, storage: 'none' }], ['restoreKept', 'as text'], ...play('JC'),
  ],

  'the daily deal': [
    ['load', { deal: 'daily' }], ...playLine(daily), ['wait', DAY_MS], set({ theme: 'dark' }),
    ['newDeal', 'daily'], ['wait', DAY_MS], set({ deal: 'Daily' }),
  ],
};
