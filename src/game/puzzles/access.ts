// Puzzles are a mode that a player may wander into on any page. These rules keep that from surprising the page's host.
import type { DealtMode, Mode } from '../../engine/modes.js';
import { isPuzzleNumber } from '../../engine/puzzles/catalogue.js';
import type { WantedDeal } from '../dealing/daily.js';
import type { Parts } from '../store/parts.js';

type Needs = Pick<Parts, 'options'>;

export const offersPuzzles = ({ options }: Needs): boolean => !options.values.disable?.includes('mode');

/** The mode in which cards are dealt for a player who may be among the puzzles. */
export const dealtModeFor = (mode: Mode): DealtMode => (mode === 'puzzle' ? 'classic' : mode);

/** Whether the mode has such a deal. */
export const hasDeal = (mode: Mode, deal: WantedDeal): boolean =>
  mode !== 'puzzle' || typeof deal !== 'number' || isPuzzleNumber(deal);

/** A number that no puzzle has opens as an ordinary deal, unless the host itself has asked for puzzles. */
export const modeForDeal = ({ options }: Needs, mode: Mode, deal: WantedDeal): Mode =>
  hasDeal(mode, deal) || options.values.mode === 'puzzle' ? mode : dealtModeFor(mode);
