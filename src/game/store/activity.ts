import type { Move } from '../../engine/cards.js';
import type { Branch } from '../../storage/branch.js';
import type { ChoiceName } from './commands.js';
import type { Review } from '../review/review.js';

export const MENU_TABS = ['game', 'settings', 'stats', 'help'] as const;

export type MenuTab = (typeof MENU_TABS)[number];

/** The mode chooser, the daily's calendar and a result to copy, have no tab: they are reached from the Game page. */
export type MenuPage = MenuTab | 'mode' | 'daily' | 'share';

/** What the player is in the middle of. */
export type Activity =
  | { readonly kind: 'playing' }
  /** The tapped cell has several moves, given by the cell at their other end. */
  | { readonly kind: 'choosing'; readonly index: number; readonly moves: ReadonlyMap<number, Move> }
  /** Waiting for the solver. */
  | { readonly kind: 'thinking' }
  | { readonly kind: 'reviewing'; readonly review: Review }
  | { readonly kind: 'paused' }
  /** An action waits for the host's answer. */
  | { readonly kind: 'held' }
  | {
      readonly kind: 'menu';
      readonly page: MenuPage;
      /** What it was opened for. */
      readonly choice?: ChoiceName;
      /** What Share could not hand over. */
      readonly text?: string;
      /** What was typed is no deal number. */
      readonly badDeal?: boolean;
      /** The games that have been removed on this page, and can still be put back. */
      readonly removed?: readonly Branch[];
    };

export const PLAYING: Activity = { kind: 'playing' };

export const isStopped = ({ kind }: Activity): boolean => kind === 'paused' || kind === 'held';
