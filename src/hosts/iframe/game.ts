// The page's one element.
import type { GapsSolitaire } from '../../element/gaps-solitaire.js';
import { detailOf, type GameKind, type GapsDetail } from '../../game/store/events.js';
import { NAMES } from './names.js';

export const game = document.createElement('gaps-solitaire') as GapsSolitaire;

/** The module that defines the element runs after this script. Until then, only attributes and styles work. */
export const ready: Promise<void> = customElements.whenDefined('gaps-solitaire').then(() => game.ready);

/** The element tells of the kind of game only in its events, and has fired one before it is ready. */
let kind: GameKind = 'deal';
for (const type of NAMES.events)
  game.addEventListener(type, (event) => (kind = (event as CustomEvent<GapsDetail>).detail.kind));

/** What the `detail` of each of the element's events holds, for the page's own messages. */
export const commonDetail = (): GapsDetail => detailOf(game.game, kind);
