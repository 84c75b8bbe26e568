// The types of `gaps-solitaire/react`. At run time that entry is the module itself.
import type * as React from 'react';
import type { GapsListeners, GapsProps, GapsSolitaire } from '../index.js';

export * from '../index.js';

export type GapsTag = React.DetailedHTMLProps<React.HTMLAttributes<GapsSolitaire>, GapsSolitaire> &
  GapsProps &
  GapsListeners;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace
  namespace JSX {
    interface IntrinsicElements {
      'gaps-solitaire': GapsTag;
    }
  }
}
