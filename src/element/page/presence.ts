import type { Presence } from '../../game/store/store.js';
import { whileConnected, type Host } from './connection.js';

/** Reports whether the player can see the game. */
export function watchPresence(host: Host, report: (presence: Presence) => void): void {
  whileConnected(host, (signal) => {
    const page = host.ownerDocument;
    const check = (): void => report(page.hidden ? 'hidden' : 'shown');
    page.addEventListener('visibilitychange', check, { signal });
    page.defaultView?.addEventListener('pageshow', check, { signal });
    page.defaultView?.addEventListener('pagehide', () => report('hidden'), { signal });
    signal.addEventListener('abort', () => report('absent'));
    check();
  });
}
