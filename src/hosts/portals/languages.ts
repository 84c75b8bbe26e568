// Opens the game in the player's language. Only that one is fetched, from the `locales` folder beside this module.
import { primaryOf } from '../../locales/registry.js';

const LANGUAGES: Partial<Record<string, () => Promise<unknown>>> = {
  ar: () => import('../../locales/languages/ar.js'),
  de: () => import('../../locales/languages/de.js'),
  es: () => import('../../locales/languages/es.js'),
  fr: () => import('../../locales/languages/fr.js'),
  it: () => import('../../locales/languages/it.js'),
  ja: () => import('../../locales/languages/ja.js'),
  nl: () => import('../../locales/languages/nl.js'),
  pl: () => import('../../locales/languages/pl.js'),
  pt: () => import('../../locales/languages/pt.js'),
  zh: () => import('../../locales/languages/zh.js'),
};

/** A `lang` that the host has put on the element wins. */
export function speak(game: HTMLElement, language: string, signal: AbortSignal): void {
  if (!game.lang) {
    game.lang = language;
    signal.addEventListener('abort', () => game.removeAttribute('lang'));
  }
  // If it cannot be fetched, the game stays in English.
  LANGUAGES[primaryOf(game.lang)]?.().catch(() => {});
}
