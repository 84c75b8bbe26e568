// Made by `npm run daily-deals`. Do not edit.
import type { DealtMode } from '../modes.js';

/** Daily deals that are proved lost in a mode, each with the deal that stands in for it. Frozen. */
export const DAILY_EXCEPTIONS: Record<DealtMode, Readonly<Record<number, number>>> = {
  classic: {},
  relaxed: {},
  anchored: {},
  addiction: {},
  'one-deal': {},
  mini: {},
  short: {},
  'two-way': {},
  'blue-moon': {},
};
