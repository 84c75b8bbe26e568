// Opening the menu at one of its pages.
import type { MenuPage } from '../store/overlay.js';
import type { ChoiceName } from '../store/commands.js';
import type { Parts } from '../store/parts.js';

type Needs = Pick<Parts, 'interaction'>;

export function openMenu({ interaction }: Needs, page: MenuPage): void {
  interaction.open({ kind: 'menu', page });
}

/** Opens the menu where that choice is made, or at its first page if there is no choice to make. */
export function openChooser({ interaction }: Needs, choice?: ChoiceName): void {
  interaction.open({ kind: 'menu', page: choice === 'mode' ? choice : 'game', choice });
}
