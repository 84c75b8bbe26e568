import { MODES } from '../engine/modes.js';

/** What a player can choose. The first value of each is its default. */
export const CHOICES = {
  mode: MODES,
} as const;

export type Settings = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };
