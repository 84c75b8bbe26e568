import type { Phrase } from '../../locales/phrase.js';
import { isStopped, PLAYING, type Activity } from './activity.js';
import type { Action } from './commands.js';
import { today } from '../dealing/daily.js';
import type { Hint } from './events.js';

/** What goes on between the player and the position in play. None of it is stored, or outlasts that position. */
export class Interaction {
  /** The latest answer to the player, for the line under the board. */
  note?: readonly Phrase[];
  /** The hint on show. */
  hint?: Hint;
  /** The hint that is being looked for, which a second request shares. */
  comingHint?: Promise<Hint | null>;
  /** What the solver has said of this position. */
  verdict?: Hint['verdict'];
  /** No move was found to help, though cards can still move. */
  stalled = false;
  /** The indicator has asked about this position. */
  indicated = false;
  /** The cell of the card that the last tapped card has to follow. */
  pointed?: number;
  /** An action that has been put to the host, and when. Unlike the rest, it outlasts a reset. */
  hold?: { readonly action: Action; readonly since: number; readonly granted: boolean };
  pausedByPlayer = false;
  /** The result has been put away, to look at the board. */
  resultClosed = false;
  /** The player has just asked for today's daily. */
  cameForDaily = false;
  /** The day on which this position was reached. */
  day = today();
  /** Speaks to screen readers. */
  readonly announce: (phrases: readonly Phrase[]) => void;
  #verdictNote?: readonly Phrase[];
  #searches = new AbortController();
  #activity: Activity = PLAYING;
  /** It is the same as `thinking`, except that the host may ask for a hint while the menu is open. */
  #waiting = false;

  constructor(announce: (phrases: readonly Phrase[]) => void) {
    this.announce = announce;
  }

  get activity(): Activity {
    return this.#activity;
  }

  /** Aborts at the next reset. */
  get signal(): AbortSignal {
    return this.#searches.signal;
  }

  /** Shows and announces. */
  tell(...phrases: Phrase[]): void {
    this.note = phrases;
    this.announce(phrases);
  }

  /** As `tell`, for words that say whether the game can be won, which the indicator then need not repeat. */
  tellVerdict(...phrases: Phrase[]): void {
    this.tell(...phrases);
    this.#verdictNote = this.note;
  }

  /** The solver sees no future in this position. */
  get isHopeless(): boolean {
    return this.stalled || this.verdict === 'unwinnable';
  }

  get notesVerdict(): boolean {
    return !!this.note && this.note === this.#verdictNote;
  }

  /** Turning to something else ends a wait or a choice, so that no answer comes out of the blue. */
  enter(activity: Activity): void {
    const { kind } = this.#activity;
    if (kind === 'thinking' && activity.kind !== kind) this.reset();
    if (kind === 'choosing') this.note = undefined;
    this.#activity = activity;
  }

  /** Goes back to playing, if that is what the player was in the middle of. */
  end(kind: Activity['kind']): void {
    if (this.activity.kind === kind) this.#activity = PLAYING;
  }

  /** One question is waited for at a time. */
  startWaiting(): void {
    if (this.#waiting || this.activity.kind === 'reviewing') this.reset();
    this.#waiting = true;
    this.pointed = undefined;
    if (this.activity.kind !== 'menu') this.enter({ kind: 'thinking' });
  }

  stopWaiting(): void {
    this.#waiting = false;
    this.comingHint = undefined;
    this.end('thinking');
  }

  /** Paused or held: the game takes no input, makes no sound and stops its clock. */
  get isStopped(): boolean {
    return isStopped(this.#activity);
  }

  /** For a new position, or an element that has left the page. */
  startAfresh(): void {
    this.reset();
    this.hold = undefined;
    this.pausedByPlayer = this.resultClosed = this.cameForDaily = false;
    this.day = today();
  }

  /** Drops whatever was about the position as it was. A pause and the menu are not. */
  reset(): void {
    this.#searches.abort();
    this.#searches = new AbortController();
    this.stopWaiting();
    this.end('choosing');
    this.end('reviewing');
    this.note = this.hint = this.verdict = this.pointed = undefined;
    this.indicated = this.stalled = false;
  }
}
