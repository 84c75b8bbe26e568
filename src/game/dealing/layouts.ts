// A host's layout and the mode to play it in, where the host names no mode and the player's has another board.
import { GapsError } from '../../engine/errors.js';
import { readLayout } from '../../engine/layout.js';
import { layoutText } from '../../engine/layout-text.js';
import { MODES, type Mode } from '../../engine/modes.js';

export function fits(cards: unknown, mode: Mode): boolean {
  try {
    return !!readLayout(cards, mode);
  } catch (error) {
    if (error instanceof GapsError) return false;
    throw error;
  }
}

/** `preferred` if the layout fits it or fits nothing, and else the first mode that it fits. */
export const modeForLayout = (cards: unknown, preferred: Mode): Mode =>
  [preferred, ...MODES].find((mode) => fits(cards, mode)) ?? preferred;

/** Gives the text as it was written, since its canonical form depends on the mode. */
export function readHostLayout(cards: unknown, hostMode: Mode | undefined): string {
  const text = layoutText(cards);
  readLayout(text, hostMode ?? modeForLayout(text, 'classic'));
  return text;
}
