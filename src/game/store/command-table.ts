// The one door for actions: whichever button, key or menu entry asked, this table decides.
import { EXTRA_REDEAL, REDEAL } from '../../engine/cards.js';
import { canHint, hasCoach, showHint } from '../coach/hints.js';
import {
  canResume,
  canRetryRound,
  goBack,
  isDealNumber,
  newDeal,
  openDaily,
  playAgain,
  resumeGame,
  retryRound,
} from '../dealing/deals.js';
import { chooseMode, startGuide } from '../menu/settings.js';
import {
  canRedeal,
  canRedo,
  canTakeExtraRedeal,
  canUndo,
  explainNoRedeal,
  play,
  redo,
  undo,
} from '../play/moves.js';
import { hasJustRedealt } from '../play/rounds.js';
import { backToLastChance, showParLine, startReview, watchItWon } from '../review/reviews.js';
import { shareResult } from '../stats/share.js';
import type { MenuPage } from './activity.js';
import type { Action, ActionName } from './commands.js';
import type { Parts } from './parts.js';

/** `absent`: it has no button, key or entry. `disabled`: not in this position. */
export type Availability = 'absent' | 'disabled' | 'enabled';

interface Rule<Asked> {
  /** Without it, the action is always there. */
  readonly exists?: (parts: Parts) => boolean;
  /** Without it, the action is always possible. */
  readonly can?: (parts: Parts) => boolean;
  /** Without it, any choice will do. */
  readonly accepts?: (action: Asked) => boolean;
  /** Tells the player why it is not possible, or the choice will not do. */
  readonly refuse?: (parts: Parts) => void;
  /** It is carried out with the menu open. Any other closes the menu first. */
  readonly inMenu?: boolean;
  readonly run: (parts: Parts, action: Asked) => unknown;
}

function openMenu({ interaction }: Pick<Parts, 'interaction'>, page: MenuPage): void {
  interaction.enter({ kind: 'menu', page });
}

function togglePause({ interaction }: Parts): void {
  interaction.reset();
  interaction.pausedByPlayer = !interaction.pausedByPlayer;
}

const ACTIONS: { readonly [Name in ActionName]: Rule<Extract<Action, { type: Name }>> } = {
  undo: { can: canUndo, run: undo },
  redo: { can: canRedo, run: redo },
  hint: { exists: hasCoach, can: canHint, run: showHint },
  redeal: { can: canRedeal, refuse: explainNoRedeal, run: (parts) => play(parts, REDEAL) },
  'extra-redeal': {
    exists: ({ options }) => !!options.values.extraRedeals,
    can: canTakeExtraRedeal,
    run: (parts) => play(parts, EXTRA_REDEAL),
  },
  replay: { can: ({ inPlay }) => inPlay.sitting.started, run: playAgain },
  'new-deal': { run: (parts) => newDeal(parts) },
  daily: { run: (parts, { day }) => openDaily(parts, day) },
  mode: { run: (parts, { mode, guided }) => (guided ? startGuide(parts) : chooseMode(parts, mode)) },
  'deal-number': {
    accepts: ({ text }) => isDealNumber(text),
    refuse: ({ interaction }) => interaction.enter({ kind: 'menu', page: 'game', badDeal: true }),
    run: (parts, { text, mode }) => newDeal(parts, text, mode),
  },
  resume: {
    can: canResume,
    run: (parts, { game }) => (game === 'left' ? goBack(parts) : resumeGame(parts, game)),
  },
  'last-chance': {
    exists: hasCoach,
    can: ({ inPlay }) => inPlay.game.moves.length > 0 && inPlay.game.status !== 'won',
    run: backToLastChance,
  },
  'retry-round': { can: canRetryRound, run: retryRound },
  review: {
    exists: hasCoach,
    can: ({ inPlay, interaction }) =>
      inPlay.game.status !== 'playing' || interaction.isHopeless || hasJustRedealt(inPlay.sitting),
    run: (parts, { par }) => (par ? showParLine(parts) : startReview(parts)),
  },
  watch: { exists: hasCoach, can: ({ inPlay }) => !inPlay.sitting.over, run: watchItWon },
  share: { run: shareResult },
  pause: { can: ({ inPlay }) => !inPlay.sitting.over, run: togglePause },
  help: { inMenu: true, run: (parts) => openMenu(parts, 'help') },
  settings: { inMenu: true, run: (parts) => openMenu(parts, 'settings') },
  stats: { inMenu: true, run: (parts) => openMenu(parts, 'stats') },
};

export function availabilityOf(parts: Parts, name: ActionName): Availability {
  const { options, interaction } = parts;
  const { exists, can } = ACTIONS[name];
  if (options.values.disable?.includes(name) || (exists && !exists(parts))) return 'absent';
  const endsOwnPause = name === 'pause' && !options.values.paused && !interaction.hold;
  return (interaction.isStopped && !endsOwnPause) || (can && !can(parts)) ? 'disabled' : 'enabled';
}

/** Returns whether the action could be carried out. If not, the player may be told why. */
export function admit(parts: Parts, action: Action): boolean {
  const { accepts, refuse } = ACTIONS[action.type] as Rule<Action>;
  const availability = availabilityOf(parts, action.type);
  if (availability === 'enabled' && (!accepts || accepts(action))) return true;
  if (availability !== 'absent' && !parts.interaction.isStopped) refuse?.(parts);
  return false;
}

export function perform(parts: Parts, action: Action): void {
  const { inMenu, run } = ACTIONS[action.type] as Rule<Action>;
  if (!admit(parts, action)) return;
  if (!inMenu) parts.interaction.end('menu');
  run(parts, action);
}
