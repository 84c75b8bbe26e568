// The page's one element.
import type { GapsSolitaire } from '../../element/gaps-solitaire.js';
import { detailOf, type GapsDetail } from '../../game/store/events.js';

export const game = document.createElement('gaps-solitaire') as GapsSolitaire;

/** The module that defines the element runs after this script. Until then, only attributes and styles work. */
export const ready: Promise<void> = customElements.whenDefined('gaps-solitaire').then(() => game.ready);

/** What the `detail` of each of the element's events holds, for the page's own messages. */
export const commonDetail = (): GapsDetail => detailOf(game.game);
