// The calls that were recorded on commit 0088f50. A step is a method's name and its arguments, or one of the
// steps that stage.js and stage-0088f50.js define.
import { DEAD_END, LAST_MOVE, ONE_WAY, TWO_LEFT_GAPS } from '../../fixtures/boards.js';
import {
  attributes,
  CHAPTERS as EARLIER,
  DAY_MS,
  hint,
  play,
  playLine,
  redeal,
  redo,
  replayDeal,
  set,
  undo,
} from './script-060b1a9.js';

const { games } = await (await fetch('/test/fixtures/family.json')).json();

export const ACTIONS = `undo redo hint redeal extra-redeal replay new-deal daily mode deal-number resume
  last-chance retry-round review watch share pause help settings stats`.split(/\s+/);
const MODES = 'classic relaxed anchored addiction one-deal mini short two-way blue-moon'.split(' ');

const perform = (...actions) => actions.map((action) => ['perform', action]);
const [dropNext, holdNext, escape] = [['dropNext'], ['holdNext'], ['press', 'Escape']];
const [allow, refuse] = [true, false].map((answer) => ['answer', answer]);
const [pause, unpause] = [set({ paused: true }), set({ paused: false })];
const begun = [['load', { deal: 1 }], ...play('6S', 'QS', 'JC')];
const oneWay = ['load', { cards: ONE_WAY.cards, mode: 'one-deal' }];
/** Every method that a pause or a hold may stop. */
const methods = [undo, redo, ...play('JC'), redeal, hint];

// prettier-ignore
export const CHAPTERS = {
  'public names': [
    ['load', { deal: 1 }],
    ...['exports', 'engine exports', 'package exports', 'strings', 'languages', 'attributes', 'members', 'actions',
      'documented events', 'documented parts', 'CSS properties'].map((kind) => ['names', kind]),
  ],

  'parts': [
    ['load', { deal: 1, mode: 'blue-moon' }], pause, unpause, set({ deal: 12055, mode: 'classic' }),
    ...perform('deal-number', 'mode', 'settings', 'stats', 'help'), ['newDeal', 1],
    set({ cards: DEAD_END, mode: 'one-deal', extraRedeals: 1 }), ...play('QS'), ['untilPart', 'result'],
    set({ cards: LAST_MOVE }), ...play('KS'), ['untilPart', 'banner'], ...perform('review'), ['untilPart', 'chart'],
    ['parts'],
  ],

  ...Object.fromEntries(games.map(({ mode, deal, winningMoves }) => [`a win in ${mode}`, [
    ['load', { deal, mode }], ...playLine(winningMoves), redeal, hint, undo, redo, replayDeal,
  ]])),

  // These are played again for their `gaps-state` events and the newer details.
  ...Object.fromEntries([
    'undo, redo and replay', 'stuck and lost', 'layouts', 'a loss that is undone and won', 'attributes and properties',
    'bad input', 'pause', 'listeners that act in their turn', 'reloads and storage names', 'save and restore',
    'the daily deal',
  ].map((title) => [title, EARLIER[title]])),

  'perform': [
    ['load', { deal: 1 }], ...perform('undo', 'redo', 'redeal', 'extra-redeal', 'replay', 'resume', 'retry-round', 'fly', 7),
    ...play('6S', 'QS'), ...perform('undo', 'redo', 'replay', 'redo'), ['untilEvent', 'hint', ['perform', 'hint']],
    ...perform('help', 'settings', 'stats', 'mode', 'deal-number', 'undo', 'stats'), ...play('6S'),
    ...perform('daily'), ['newDeal', 12055], ...perform('redeal'), ...play('2S:4'), ...perform('retry-round', 'resume'),
    ['newDeal', 1], ['random', ['perform', 'new-deal']],
  ],

  'keys': [
    ['load', { deal: 1, mode: 'anchored' }], ...play('6S'),
    ...['u', 'y', 'r', 'p', 'u', 'p', 'p', 'Escape'].map((key) => ['press', key]),
    dropNext, ['press', 'u'], ['random', ['press', 'n']],
  ],

  'the coach': [
    oneWay, hint, hint, ...play(ONE_WAY.losing[0]), hint, ...play(...ONE_WAY.losing.slice(1)),
    ['untilEvent', 'undo', ['perform', 'last-chance']], redo, undo,
    ['hintDuring', ['play', 'JS']], set({ hints: 'off' }), hint, ...perform('hint', 'last-chance', 'review', 'watch'),
  ],

  'a review': [
    ['load', { cards: LAST_MOVE }], ...play('KS'), ...perform('review'), escape, ...perform('review'), undo,
  ],

  'extra redeals': [
    ['load', { cards: DEAD_END, mode: 'one-deal' }], ...play('QS'), ...perform('extra-redeal'), ...play('extra-redeal'),
    set({ extraRedeals: 1 }), ...perform('extra-redeal'), undo, redo, undo, ...perform('extra-redeal'),
    replayDeal, ...play('QS'), ...perform('extra-redeal'), attributes({ 'extra-redeals': 10 }),
    attributes({ 'extra-redeals': 2 }), ['load', { 'extra-redeals': 2 }],
  ],

  'the newer options': [
    ...begun, set({ disable: 'undo, hint' }), ...perform('undo', 'hint'), undo, ['press', 'u'],
    attributes({ disable: 'redo fly' }), ...perform('redo', 'undo'), set({ disable: ACTIONS.join(' ') }),
    ...perform(...ACTIONS), set({ disable: null }), attributes({ muted: '' }), attributes({ muted: 'false' }),
    set({ muted: true }), ['share'], attributes({ 'share-url': 'https://games.example/?d={deal}&m={mode}&c={cards}' }),
    ['share'], set({ cards: TWO_LEFT_GAPS }), ['share'],
    ...['muted', 'disable', 'extraRedeals', 'shareUrl'].map((name) => set({ [name]: {} })),
    set({ noControls: true }), ...perform('stats'),
  ],

  'requests that are dropped or held': [
    ...begun, dropNext, ...perform('undo'), dropNext, ...perform('new-deal'), dropNext, ...perform('help'),
    holdNext, ...perform('undo'), ['wait', 60_000], ...perform('undo', 'pause', 'help'), allow,
    holdNext, ...perform('redo'), refuse, holdNext, ...perform('redo'), ['answer', 'reject'],
    holdNext, ...perform('redo'), ['answer', null], holdNext, ...perform('replay'), escape, allow,
    holdNext, ...perform('hint'), ['untilEvent', 'hint', allow], holdNext, ...perform('daily'), allow,
    holdNext, ...perform('new-deal'), ['random', allow],
  ],

  'the host acts during a hold': [
    ...begun,
    ...[undo, ...play('JC'), redeal, replayDeal, ['newDeal', 2], set({ theme: 'dark' }), set({ disable: 'daily' })].flatMap(
      (step) => [['newDeal', 1], holdNext, ...perform('daily'), step, allow],
    ),
  ],

  'pauses': [
    ...begun, undo, ...perform('pause'), ['wait', 60_000], ...methods, ...perform('undo', 'help', 'pause'),
    ...perform('pause'), pause, ...perform('pause'), escape, unpause, escape,
    pause, ...methods, ...perform(...ACTIONS), replayDeal, unpause,
    ...play('6S'), ...perform('pause'), ['newDeal', 2], ['newDeal', 1], ...perform('stats'), pause, unpause,
  ],

  'a pause during a hold': [
    ...begun, holdNext, ...perform('undo'), pause, allow, ['wait', 60_000], unpause,
    holdNext, ...perform('undo'), pause, unpause, allow, holdNext, ...perform('undo'), pause, refuse, unpause,
    ['once', 'request', pause], ...perform('redo'), unpause,
    ['once', 'request', undo], ...perform('redo'), ['once', 'state', ['perform', 'undo']], redo,
  ],

  'the dailies of every mode': MODES.flatMap((mode) => [
    ['load', { deal: 'daily', mode, storage: 'none' }], set({ deal: '2026-12-24' }), ['wait', DAY_MS],
    ...perform('daily'), ['dailies', mode, '2026-01-01', 1200],
  ]),

  'what was stored and saved': [
    ['load', { deal: 1, storage: 'none' }], ['restoreFixture', 2], undo, redo,
    ['load', { deal: 1, storage: 'none' }], ['restoreFixture', 1], undo, redo,
    ['fillStorage'], ['load', {}], undo, redo,
  ],
};
