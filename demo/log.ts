import manifest from '../custom-elements.json';
import { make } from './dom.js';

const MAX_ENTRIES = 100;

export function logLine(list: HTMLElement, name: string, detail: unknown): void {
  list.prepend(make('li', {}, make('b', {}, name), ` ${JSON.stringify(detail)}`));
  list.children[MAX_ENTRIES]?.remove();
}

/** Lists each of the game's events, the latest first. */
export function logEvents(game: HTMLElement, list: HTMLElement): void {
  for (const { name } of manifest.modules[0].declarations[0].events) {
    game.addEventListener(name, (event) => {
      logLine(list, name, (event as CustomEvent<unknown>).detail);
    });
  }
}
