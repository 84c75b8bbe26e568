import { ATTRIBUTES, inlineStyle, type Setup } from './setup.js';

/** Until the editor gives a link, Share challenges a friend on this page. */
const OWN_LINK = `${location.origin}${location.pathname}?challenge={challenge}`;

/** Gives the game that setup. An attribute that is right is left alone, because writing `deal` asks for a game. */
export function showSetup(game: HTMLElement, setup: Setup): void {
  for (const name of ATTRIBUTES) {
    const value = setup.attributes.get(name) ?? (name === 'share-url' ? OWN_LINK : undefined);
    if (value === undefined) game.removeAttribute(name);
    else if (value !== game.getAttribute(name)) game.setAttribute(name, value);
  }
  game.className = setup.look;
  game.style.cssText = inlineStyle(setup);
  // The page's own limit would hide part of a height that was asked for.
  if (setup.height) game.style.maxHeight = 'none';
}
