// What the player chooses in the menu's settings.
import type { Settings } from '../../storage/settings.js';
import { settingsOf, type Parts } from '../store/parts.js';

type Needs = Pick<Parts, 'inPlay' | 'options' | 'interaction'>;

/** Hints and reviews are given under these terms, and end when the terms change. */
export function termsOf(parts: Needs): string {
  const { paused, noControls } = parts.options.values;
  return [!!paused, !!noControls, settingsOf(parts).hints].join();
}

/** The player's choice holds until the host writes that attribute again. */
export function choose<Name extends keyof Settings>(parts: Needs, name: Name, value: Settings[Name]): void {
  const terms = termsOf(parts);
  parts.options.release(name);
  parts.inPlay.library.choose(name, value);
  if (terms !== termsOf(parts)) parts.interaction.reset();
}
