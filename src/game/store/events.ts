import type { Move } from '../../engine/cards.js';
import type { ErrorCode } from '../../engine/errors.js';
import type { Game, GameRecord } from '../../engine/game.js';
import type { Mode } from '../../engine/modes.js';
import type { ActionName } from './commands.js';
import type { GapsState } from '../host/public-state.js';

export type GameKind = 'guided' | 'challenge' | 'daily' | 'deal';

/** What every event's `detail` holds. */
export interface GapsDetail {
  readonly deal: number;
  readonly mode: Mode;
  readonly kind: GameKind;
  readonly round: number;
  readonly home: number;
  /** The cards home that win. */
  readonly total: number;
  readonly score: number;
  /** Redeals included. */
  readonly moveCount: number;
}

export interface Hint {
  readonly move: Move;
  readonly verdict: 'winnable' | 'unwinnable' | 'unknown';
}

/** What has given the game in play a new position. */
export type Change =
  | { readonly kind: 'deal' }
  | { readonly kind: 'resign' }
  | { readonly kind: 'reopen' }
  | { readonly kind: 'move'; readonly move: Move; readonly homeBefore: number }
  | { readonly kind: 'undo'; readonly move: Move };

/** What a win and a loss both tell. */
interface EndingDetail {
  readonly record: GameRecord;
  readonly elapsedMs: number;
  readonly hints: number;
  readonly undos: number;
  /** Replay deal, retried rounds, a second try in another tab, and a removed game or a won daily begun again. */
  readonly restarts: number;
  readonly extraRedeals: number;
  /** For a win, the game had been won before. For a loss, it had ended before in any way. */
  readonly repeat: boolean;
}

/** What each event adds to it. The event's type is `gaps-` and the key. */
export interface Extras {
  ready: object;
  deal: { readonly resumed: boolean };
  start: object;
  move: { readonly move: Move };
  /** `null`: no limit. */
  redeal: { readonly redealsLeft: number | null };
  undo: { readonly move: Move };
  stuck: object;
  lose: EndingDetail & { readonly resigned: boolean };
  win: EndingDetail & {
    /** From 1 to 3, for a numbered puzzle. */
    readonly stars?: number;
  };
  hint: Hint;
  change: object;
  state: { readonly state: GapsState };
  error: { readonly code: ErrorCode; readonly message: string };
}

export type GameEvent = {
  [Name in keyof Extras]: { readonly name: Name; readonly detail: GapsDetail & Extras[Name] };
}[keyof Extras];

export interface RequestDetail extends GapsDetail {
  readonly action: ActionName;
  /** The mode, the deal number or the date that is asked for, where the action has one. */
  readonly choice?: string | number;
}

export interface GapsRequestEvent extends CustomEvent<RequestDetail> {
  /**
   * Holds the game until the promise settles. The action goes ahead unless it rejects or gives `false`. A function is
   * called for its answer once the game is held, and `gaps-state` has told of that.
   */
  waitUntil(answer: unknown): void;
}

export const detailOf = (
  { deal, mode, round, home, total, score, moves }: Game,
  kind: GameKind,
): GapsDetail => ({
  deal,
  mode,
  kind,
  round,
  home,
  total,
  score,
  moveCount: moves.length,
});

export type GapsEventMap = { 'gaps-request': GapsRequestEvent } & {
  [Name in keyof Extras as `gaps-${Name}`]: CustomEvent<GapsDetail & Extras[Name]>;
};
