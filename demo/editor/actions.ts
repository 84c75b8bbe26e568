import type { ActionName } from '../../src/index.js';
import { make } from '../dom.js';

const LABELS: Record<ActionName, string> = {
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  redeal: 'Redeal',
  'extra-redeal': 'Extra redeal',
  replay: 'Replay deal',
  'new-deal': 'New deal',
  daily: 'Daily deal',
  mode: 'Mode',
  'deal-number': 'Deal number',
  resume: 'Resume a game',
  'last-chance': 'Last chance',
  'retry-round': 'Retry a round',
  review: 'Review',
  watch: 'Watch it won',
  share: 'Share',
  pause: 'Pause',
  help: 'Help',
  settings: 'Settings',
  stats: 'Statistics',
  resign: 'Give up',
};

/** A check box for each action that `disable` can name. */
export const actionBoxes = (): HTMLElement[] =>
  Object.entries(LABELS).map(([value, label]) =>
    make('label', { className: 'check' }, make('input', { type: 'checkbox', name: 'disable', value }), label),
  );
