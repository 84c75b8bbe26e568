import type { GapsSolitaire } from '../element/gaps-solitaire.js';
import type { InputName } from '../element/inputs.js';
import type { GapsEventMap } from '../state/events.js';

/** What a template may set on the tag. */
export type GapsProps = { [Name in Exclude<InputName, 'deal'>]?: GapsSolitaire[Name] | null } & {
  deal?: number | string | null;
  'no-controls'?: boolean;
};

/** Listeners as React 19 and Preact spell them: `ongaps-win`. */
export type GapsListeners = {
  [Type in keyof GapsEventMap as `on${Type}`]?: (event: GapsEventMap[Type]) => void;
};
