// The one table of commands. It serves buttons, keys, the menu, `perform` and the host's methods alike.
import { EXTRA_REDEAL, REDEAL } from '../../engine/cards.js';
import { rivalOf } from '../challenge/rival.js';
import { canHint, hasCoach, hasHint, showHint } from '../coach/hints.js';
import {
  chooseMode,
  isDealNumber,
  newDeal,
  openDaily,
  openGuidedGame,
  openPuzzle,
  openTypedDeal,
  playAgain,
} from '../dealing/deals.js';
import { notify } from '../host/notices.js';
import { canResume, goBack, resumeGame } from '../keeping/resuming.js';
import { exportFile, importFile, restore, toggleRemoved } from '../keeping/saves.js';
import { choose } from '../menu/choices.js';
import { openChooser, openMenu } from '../menu/pages.js';
import {
  canPlay,
  canRedeal,
  canRedo,
  canResign,
  canTakeExtraRedeal,
  canUndo,
  explainNoRedeal,
  finish,
  play,
  redo,
  undo,
} from '../play/moves.js';
import { canRetryRound, replayDeal, retryRound } from '../play/restarts.js';
import { drop, tap } from '../play/taps.js';
import { keepsToOfferedModes, offersPuzzles } from '../host/offered-modes.js';
import {
  backToLastChance,
  canGoBackToLastChance,
  canReview,
  hasLastChance,
  hasParLine,
  hasWinToWatch,
  seekInReview,
  showParLine,
  startReview,
  watchItWon,
} from '../review/reviews.js';
import { watchRecord, watchRival } from '../review/watching.js';
import { confirmCopy, shareResult } from '../stats/share.js';
import type { ActionName, Command, CommandName } from './commands.js';
import type { Parts } from './parts.js';
import { isStopped, togglePause, type Stop } from './stops.js';

/** The player asks through buttons, keys, the menu and `perform`. The host asks through the element's other methods. */
export type Asker = 'player' | 'host';

export interface Row<Asked = Command> {
  /** Who may ask, each with the stops that refuse them. */
  readonly askers: Partial<Record<Asker, readonly Stop[]>>;
  /** When the player asks, the host hears of it first and may drop or hold it. The host can also disable it. */
  readonly isRequest?: true;
  /** Whether this page has the command at all. The default is yes. */
  readonly exists?: (parts: Parts) => boolean;
  /** Whether the command is possible in this position. The default is yes. */
  readonly can?: (parts: Parts) => boolean;
  /** Whether the choice that comes with the command will do. The default is yes. */
  readonly accepts?: (command: Asked, parts: Parts) => boolean;
  /** Whether there is anything to give for an advertisement. The default is yes. */
  readonly hasGift?: (parts: Parts, command: Asked, signal: AbortSignal) => Promise<boolean | undefined>;
  /** Tells the player why the command is not possible, or why the choice will not do. */
  readonly explain?: (parts: Parts) => void;
  /** The command counts as a hint, either at once or if the player then plays on. Its buttons say so. */
  readonly countsAsHint?: 'at-once' | 'if-played-on';
  /** A request closes the menu, unless this is set. */
  readonly keepsMenu?: true;
  /** What the command stores came from the host, so no `gaps-change` sends it back there. */
  readonly isSilent?: true;
  /** The host's method returns what this returns. Returning nothing counts as `true`. */
  readonly run: (parts: Parts, command: Asked) => unknown;
}

const ANY_STOP = ['host-pause', 'player-pause', 'hold'] as const;
const ANY_PAUSE = ['host-pause', 'player-pause'] as const;

const GESTURE = { askers: { player: ANY_STOP } } as const;
/** These gestures are how a player ends their own pause or a hold. */
const RELEASING_GESTURE = { askers: { player: ['host-pause'] } } as const;
const REQUEST = { ...GESTURE, isRequest: true } as const;
/** The host may move during a hold, which the new position then ends. */
const MOVE_REQUEST = { ...REQUEST, askers: { player: ANY_STOP, host: ANY_PAUSE } } as const;

/** The actions, and nothing else, are requests. */
type RowFor<Name> = Row<Extract<Command, { type: Name }>> &
  (Name extends ActionName ? { isRequest: true } : { isRequest?: never });

const COMMANDS: { readonly [Name in CommandName]: RowFor<Name> } = {
  // Playing
  tap: {
    ...RELEASING_GESTURE,
    run: (parts, { index }) => (isStopped(parts) ? parts.stops.release('tap') : tap(parts, index)),
  },
  cancel: {
    ...RELEASING_GESTURE,
    run: (parts) => (isStopped(parts) ? parts.stops.release('cancel') : parts.interaction.cancel()),
  },
  drop: { ...GESTURE, run: (parts, { from, to }) => drop(parts, from, to) },
  finish: { ...GESTURE, run: finish },
  play: { askers: { host: ANY_PAUSE }, can: canPlay, run: (parts, { move }) => play(parts, move) },
  undo: { ...MOVE_REQUEST, can: canUndo, run: undo },
  redo: { ...MOVE_REQUEST, can: canRedo, run: redo },
  redeal: { ...MOVE_REQUEST, can: canRedeal, explain: explainNoRedeal, run: (parts) => play(parts, REDEAL) },
  'extra-redeal': {
    ...REQUEST,
    exists: ({ options }) => !!options.values.extraRedeals,
    can: canTakeExtraRedeal,
    run: (parts) => play(parts, EXTRA_REDEAL),
  },
  resign: { ...REQUEST, can: canResign, run: ({ inPlay }) => inPlay.resign() },
  pause: {
    ...REQUEST,
    askers: { player: ['host-pause', 'hold'] },
    can: ({ inPlay }) => !inPlay.sitting.over,
    run: togglePause,
  },

  // Beginning again, and opening another game
  replay: { ...REQUEST, can: ({ inPlay }) => inPlay.sitting.started, run: playAgain },
  rewind: { askers: { host: [] }, run: replayDeal },
  'retry-round': { ...REQUEST, can: canRetryRound, run: retryRound },
  'new-deal': {
    ...REQUEST,
    askers: { player: ANY_STOP, host: [] },
    run: (parts, { deal }) => newDeal(parts, deal),
  },
  daily: {
    ...REQUEST,
    accepts: keepsToOfferedModes,
    run: (parts, { day, mode }) => openDaily(parts, day, mode),
  },
  mode: {
    ...REQUEST,
    accepts: keepsToOfferedModes,
    run(parts, { mode, guided, anew, puzzle }) {
      if (guided) openGuidedGame(parts);
      else if (puzzle) openPuzzle(parts, puzzle);
      else chooseMode(parts, mode, anew);
    },
  },
  'deal-number': {
    ...REQUEST,
    // A typed number may lead out of the puzzles, which is a change of mode.
    exists: (parts) => parts.inPlay.game.mode !== 'puzzle' || offersPuzzles(parts),
    accepts: (command, parts) => isDealNumber(command.text) && keepsToOfferedModes(command, parts),
    explain: ({ interaction }) => interaction.open({ kind: 'menu', page: 'game', badDeal: true }),
    run: (parts, { text, mode }) => openTypedDeal(parts, text, mode),
  },
  resume: {
    ...REQUEST,
    can: canResume,
    run: (parts, { game }) => (game === 'left' ? goBack(parts) : resumeGame(parts, game)),
  },

  // The coach
  hint: {
    ...REQUEST,
    askers: { player: ANY_STOP, host: ANY_STOP },
    exists: hasCoach,
    can: canHint,
    hasGift: (parts, _, signal) => hasHint(parts, signal),
    run: showHint,
  },
  'last-chance': {
    ...REQUEST,
    countsAsHint: 'at-once',
    exists: hasCoach,
    can: canGoBackToLastChance,
    hasGift: (parts, _, signal) => hasLastChance(parts, signal),
    run: backToLastChance,
  },
  review: {
    ...REQUEST,
    countsAsHint: 'if-played-on',
    exists: hasCoach,
    can: canReview,
    hasGift: async (parts, { par }, signal) => !par || hasParLine(parts, signal),
    run: (parts, { par }) => (par ? showParLine(parts) : startReview(parts)),
  },
  watch: {
    ...REQUEST,
    countsAsHint: 'if-played-on',
    exists: hasCoach,
    can: ({ inPlay }) => !inPlay.sitting.over,
    hasGift: (parts, _, signal) => hasWinToWatch(parts, signal),
    run: watchItWon,
  },
  'watch-rival': {
    ...GESTURE,
    countsAsHint: 'if-played-on',
    exists: ({ options }) => !options.values.disable?.includes('watch'),
    can: (parts) => parts.inPlay.sitting.over && !!rivalOf(parts),
    run: watchRival,
  },
  'watch-record': { askers: { host: ANY_STOP }, run: (parts, { record }) => watchRecord(parts, record) },
  seek: { ...GESTURE, run: (parts, { at, running }) => seekInReview(parts, at, running) },

  // The menu
  menu: { ...GESTURE, run: (parts, { choice }) => openChooser(parts, choice) },
  calendar: { ...GESTURE, run: (parts) => openMenu(parts, 'daily') },
  puzzles: { ...GESTURE, exists: offersPuzzles, run: (parts) => openMenu(parts, 'puzzles') },
  help: { ...REQUEST, keepsMenu: true, run: (parts) => openMenu(parts, 'help') },
  settings: { ...REQUEST, keepsMenu: true, run: (parts) => openMenu(parts, 'settings') },
  stats: { ...REQUEST, keepsMenu: true, run: (parts) => openMenu(parts, 'stats') },
  set: { ...GESTURE, run: (parts, { name, value }) => choose(parts, name, value) },

  // The player's data
  share: { ...REQUEST, run: shareResult },
  copied: { ...GESTURE, run: confirmCopy },
  'toggle-removed': { ...GESTURE, run: (parts, { branch }) => toggleRemoved(parts, branch) },
  export: { ...GESTURE, run: exportFile },
  import: { ...GESTURE, run: (parts, { text }) => importFile(parts, text) },
  restore: {
    askers: { host: [] },
    isSilent: true,
    run: (parts, { saved, how }) => restore(parts, saved, how),
  },

  // The host's own words
  notify: { askers: { host: [] }, run: (parts, { text }) => notify(parts, text) },
};

export const rowOfCommand = (name: CommandName): Row => COMMANDS[name] as Row;
