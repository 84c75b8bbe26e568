// The React component. `@lit/react` sets options as properties, which a server's HTML cannot hold: the element
// would start one game as it loads, and another on hydration.
import { createElement, useImperativeHandle, useLayoutEffect, useRef } from 'react';
import type { HTMLAttributes, ReactElement, Ref } from 'react';
import { attributeOf } from '../game/host/attribute-names.js';
import { GapsSolitaire } from '../index.js';
import type { GapsHandlers, GapsOptions } from './props.js';
import { COMPONENT_MARK, HANDLER_NAMES, listen, type EventType } from './react-events.js';

export type GapsComponentProps = HTMLAttributes<GapsSolitaire> &
  GapsOptions &
  GapsHandlers & { ref?: Ref<GapsSolitaire> };

/** An option goes by its attribute's name, and any other prop by its own. */
const nameInHtml = (prop: string): string =>
  GapsSolitaire.observedAttributes.includes(attributeOf(prop)) ? attributeOf(prop) : prop;

const HANDLERS = new Set<string>(Object.values(HANDLER_NAMES));

const attributesOf = (props: object): object =>
  Object.fromEntries(
    Object.entries(props)
      .filter(([name]) => !HANDLERS.has(name))
      .map(([name, value]) => [nameInHtml(name), value]),
  );

/** `<gaps-solitaire>` for React 19, on a server or in the browser. `ref` gives the element. */
export function Gaps({ ref, strings, ...props }: GapsComponentProps): ReactElement {
  const element = useRef<GapsSolitaire>(null);
  const handlers = useRef<GapsHandlers>(props);

  // Effects run in this order, so the first handler to be called finds the ref and the texts in place.
  useImperativeHandle(ref, () => element.current!, []);
  useLayoutEffect(() => {
    handlers.current = props;
  });
  // Compared by content: a literal with a bad text would else be reported at each render, which its handler may cause.
  useLayoutEffect(() => {
    element.current!.strings = strings;
  }, [JSON.stringify(strings)]);
  useLayoutEffect(
    () =>
      listen(element.current!, (event) => {
        const handler = handlers.current[HANDLER_NAMES[event.type as EventType]];
        (handler as EventListener | undefined)?.(event);
      }),
    [],
  );

  return createElement('gaps-solitaire', { ...attributesOf(props), [COMPONENT_MARK]: '', ref: element });
}
