// All that the core needs from outside. The element hands it the browser's; a test hands it its own.
import type { Strings } from '../../locales/en.js';
import type { Phrase } from '../../locales/phrase.js';
import type { ask } from '../../solver/client.js';
import type { OpenStorage } from '../../storage/named-storage.js';

export type AskSolver = typeof ask;

/** `offered`: the share sheet was shown. `refused`: the whole text, since neither that nor the clipboard may be used. */
export type ShareOutcome = 'offered' | 'copied' | { readonly refused: string };

export interface Ports {
  readonly askSolver: AskSolver;
  readonly storage: OpenStorage;
  /** Resolves when work that nobody waits for would not hold up the screen. */
  readonly whenIdle: () => Promise<void>;
  /** Offers JSON text to the player as a file. Returns whether the page is sure to allow that. */
  readonly download: (text: string) => boolean;
  /** `chart` holds lines to go under the text. */
  readonly share: (text: readonly Phrase[], chart: readonly string[], link?: string) => Promise<ShareOutcome>;
  /** Words a message as it would be drawn now. */
  readonly word: (message: readonly Phrase[], strings: Strings | undefined) => string;
}
