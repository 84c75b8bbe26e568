// How a game has ended. It can end more than once: after an undo, or on two devices that know nothing of each other.
import { canonical } from './canonical.js';

export interface Counts {
  readonly elapsedMs: number;
  readonly hints: number;
  readonly undos: number;
}

/** A win or a loss, with the counts at that moment. */
export interface Ending extends Counts {
  /** A stamp. */
  readonly at: number;
  readonly moves: number;
  readonly round: number;
  /** Cards that were not home: none in a win. */
  readonly away: number;
  /** It is stored only where it differs from the count of the whole game. */
  readonly extraRedeals?: number;
}

/** The part of a game's facts that tells of its endings. */
export interface Endings {
  /** The first win, or without one the latest loss. */
  readonly ending?: Ending;
  /** Those that may hold a record besides: the first wins of other devices, or an earlier and better loss. */
  readonly otherEndings?: readonly Ending[];
  readonly extraRedeals?: number;
}

/** Every ending that is kept, each with its own count of extra redeals. */
export const endingsOf = ({ ending, otherEndings = [], extraRedeals = 0 }: Endings): Ending[] =>
  (ending ? [ending, ...otherEndings] : []).map((each) => ({ extraRedeals, ...each }));

export const isUnaided = ({ hints, undos, extraRedeals }: Ending): boolean =>
  !hints && !undos && !extraRedeals;

/** The endings to keep, with the one that the game is known by first. */
function worthKeeping(endings: readonly Ending[]): Ending[] {
  const distinct = new Map(endings.map((each) => [canonical(each), each]));
  const inOrder = [...distinct.keys()]
    .sort()
    .map((key) => distinct.get(key)!)
    .sort((a, b) => a.at - b.at);
  const wins = inOrder.filter(({ away }) => !away);
  if (wins.length || !inOrder.length) return wins;
  const best = inOrder.reduce((bestSoFar, each) => (each.away <= bestSoFar.away ? each : bestSoFar));
  return [...new Set([inOrder.at(-1)!, best])];
}

/** `extraRedeals` is the count of the merged game. */
export function mergeEndings(a: Endings, b: Endings, extraRedeals = 0): Omit<Endings, 'extraRedeals'> {
  const [ending, ...otherEndings] = worthKeeping([...endingsOf(a), ...endingsOf(b)]).map(
    ({ extraRedeals: own, ...rest }) => (own === extraRedeals ? rest : { ...rest, extraRedeals: own }),
  );
  return { ...(ending && { ending }), ...(otherEndings.length > 0 && { otherEndings }) };
}
