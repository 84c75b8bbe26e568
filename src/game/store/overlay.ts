// What the player can open on top of the game.
import type { Move } from '../../engine/cards.js';
import type { Branch } from '../../storage/branch.js';
import type { Review } from '../review/review.js';
import type { ChoiceName } from './commands.js';

export const MENU_TABS = ['game', 'settings', 'stats', 'help'] as const;

export type MenuTab = (typeof MENU_TABS)[number];

/** The mode chooser, the puzzles' map, the daily's calendar and the texts to copy have no tab. */
export type MenuPage = MenuTab | 'mode' | 'puzzles' | 'daily' | 'share' | 'export';

/** The tapped cell has several moves, and the player has to pick one. */
interface Choosing {
  readonly kind: 'choosing';
  readonly index: number;
  /** Each move under the cell at its other end. */
  readonly moves: ReadonlyMap<number, Move>;
}

export interface OpenMenu {
  readonly kind: 'menu';
  readonly page: MenuPage;
  /** The choice that the menu was opened for. */
  readonly choice?: ChoiceName;
  /** The text that Share or Export could not hand over. */
  readonly text?: string;
  /** The player has typed something that is no deal number. */
  readonly badDeal?: boolean;
  /** The games that have been removed on this page, and can still be put back. */
  readonly removed?: readonly Branch[];
}

/** Something that the player has opened on top of the game. Only one is open at a time. */
export type Overlay = Choosing | OpenMenu | { readonly kind: 'reviewing'; readonly review: Review };
