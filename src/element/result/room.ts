// The result lies along one side of the table, and the board shrinks into the rest, so that both are in view.
import type { State } from '../../game/store/state.js';
import { find, whileConnected, type Host } from '../page/connection.js';
import { watchSize } from '../page/resize.js';

/** On a table that is this much wider than high, the result stands beside the board. */
const WIDE = 1.6;
const LEAST_BESIDE_PX = 480;
const MARGIN_PX = 12;

export function makeRoomForResult(host: Host, state: () => State): void {
  function measure(): void {
    if (!state().result) return;
    const [stage, board, result] = ['.stage', '.board', '.result'].map((selector) => find(host, selector));
    if (!stage || !board || !result) return;
    const isBeside = result.toggleAttribute(
      'data-beside',
      stage.clientWidth > Math.max(LEAST_BESIDE_PX, stage.clientHeight * WIDE),
    );
    const [takenX, takenY] = isBeside
      ? [result.offsetWidth + MARGIN_PX, 0]
      : [0, result.offsetHeight + MARGIN_PX];
    const scale = Math.min(
      (stage.clientWidth - takenX - MARGIN_PX) / board.offsetWidth,
      (stage.clientHeight - takenY - MARGIN_PX) / board.offsetHeight,
    );
    stage.style.setProperty(
      '--aside',
      `translate(${-takenX / 2}px, ${-takenY / 2}px) scale(${Math.min(1, scale)})`,
    );
  }
  host.addController({ hostUpdated: measure });
  whileConnected(host, (signal) => watchSize(find(host, '.stage')!, signal, measure));
}
