import { MODES } from '../engine/modes.js';

const FLAG = [false, true] as const;

/** What a player can choose. The first value of each is its default. */
export const CHOICES = {
  mode: MODES,
  hints: ['solver', 'off'],
  theme: ['auto', 'light', 'dark'],
  orientation: ['auto', 'rows', 'columns'],
  fourColours: FLAG,
  sound: FLAG,
  /** The first lesson has been dismissed. */
  taught: FLAG,
} as const;

export type Settings = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };
