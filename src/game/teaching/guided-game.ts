import type { Setup } from '../../engine/game.js';

/** The cards of the lesson that guide.ts gives. */
export const GUIDED_GAME: Setup = { deal: 160418, mode: 'mini' };
