// What has happened to one game. Statistics are derived from these and never counted, so nothing can count twice.
//
// A stamp orders events. It is the time in milliseconds, or one more than the latest known stamp if that is
// greater, so a clock that is put back cannot reorder them.
import type { Setup } from '../engine/game.js';
import { joinVersions, type Version } from './branch.js';
import { eitherOf, mergeFields } from './canonical.js';
import { mergeEndings, type Counts, type Endings } from './endings.js';
import { idOf } from './ids.js';

export interface Facts extends Counts, Endings {
  readonly id: string;
  /** It may be one that only a later release knows. */
  readonly mode: string;
  readonly deal: number;
  /** The id of a custom layout. */
  readonly layout?: string;
  /** The day whose daily deal it is, as days since 1970. */
  readonly day?: number;
  /** That daily was begun too far from its date to count for the streak. */
  readonly archived?: true;
  /** How often the game or a round was begun again. */
  readonly restarts?: number;
  /** What `hints` rises to if the player plays on, after looking at a review or a winning line. */
  readonly hintsOnNextMove?: number;
  /** The stamp of the first move. */
  readonly startedAt?: number;
  /** It was begun in format 1, whose totals already count it as this. */
  readonly inherited?: 'played' | 'won';
  /** The branches that this includes have been removed, or have led to a repeated win. */
  readonly closed?: Version;
}

export const blankFacts = (id: string, { mode, deal, cards }: Setup): Facts => ({
  id,
  mode,
  deal,
  ...(cards && { layout: idOf(cards) }),
  elapsedMs: 0,
  hints: 0,
  undos: 0,
});

export const haveSameCards = (a: Facts, b: Facts): boolean =>
  a.deal === b.deal && a.mode === b.mode && a.layout === b.layout;

export const hasBeenWon = ({ ending, inherited }: Facts): boolean =>
  ending?.away === 0 || inherited === 'won';

export const isDailyWin = (facts: Facts): boolean => facts.day !== undefined && hasBeenWon(facts);

export const hasBeenPlayed = ({ startedAt, inherited }: Facts): boolean =>
  startedAt !== undefined || !!inherited;

/** The stamp of the last thing that counts in the statistics; 0 if there is none. */
export const lastStampOf = ({ ending, startedAt }: Facts): number => ending?.at ?? startedAt ?? 0;

/** No rule depends on order or repetition. A field without one, such as a later release's, is carried along. */
const MERGE_BY_FIELD = new Map<string, (a: never, b: never) => unknown>([
  ['elapsedMs', Math.max],
  ['hints', Math.max],
  ['hintsOnNextMove', Math.max],
  ['undos', Math.max],
  ['restarts', Math.max],
  ['extraRedeals', Math.max],
  ['day', Math.max],
  ['startedAt', Math.min],
  ['closed', joinVersions],
]);

export function mergeFacts(a: Facts, b: Partial<Facts>): Facts {
  const { ending, otherEndings, hintsOnNextMove, ...merged } = mergeFields<unknown>(
    { ...a },
    b,
    (x, y, name) => (MERGE_BY_FIELD.get(name) ?? eitherOf)(x as never, y as never),
  ) as unknown as Facts;
  return {
    ...merged,
    ...((ending ?? otherEndings) && mergeEndings(a, b, merged.extraRedeals)),
    ...((hintsOnNextMove ?? 0) > merged.hints && { hintsOnNextMove }),
  };
}
