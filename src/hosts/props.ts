import type { GapsSolitaire } from '../element/gaps-solitaire.js';
import type { GapsEventMap } from '../game/store/events.js';
import type { OptionName } from '../game/host/host-options.js';

/** Each option under its property's name. */
export type GapsOptions = { [Name in Exclude<OptionName, 'deal'>]?: GapsSolitaire[Name] | null } & {
  deal?: number | string | null;
};

/** What a template may set on the tag. */
export type GapsProps = GapsOptions & {
  'no-controls'?: boolean;
  'extra-redeals'?: number | string | null;
  'share-url'?: string | null;
};

/** Listeners as React 19 and Preact spell them: `ongaps-win`. */
export type GapsListeners = {
  [Type in keyof GapsEventMap as `on${Type}`]?: (event: GapsEventMap[Type]) => void;
};

export type HandlerName<Type> = Type extends `gaps-${infer Name}` ? `onGaps${Capitalize<Name>}` : never;

/** Listeners as the React component and Vue spell them: `onGapsWin`. */
export type GapsHandlers = {
  [Type in keyof GapsEventMap as HandlerName<Type>]?: (event: GapsEventMap[Type]) => void;
};
