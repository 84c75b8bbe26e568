import { phrase, type Phrase } from '../../locales/phrase.js';
import type { Overlay } from './overlay.js';
import type { Hint } from './events.js';

/** What goes on between the player and the position in play. None of it is stored, or outlasts that position. */
export class Interaction {
  /** The latest answer to the player, for the line under the board. */
  note?: readonly Phrase[];
  /** The host's own line. Unlike a note, it outlasts a pause. */
  notice?: Phrase;
  /** The hint on show. */
  hint?: Hint;
  /** The first step of a puzzle's hint has been given. */
  hasIdea = false;
  /** The hint that is being looked for, which a second request shares. */
  comingHint?: Promise<Hint | null>;
  /** What the solver has said of this position. */
  verdict?: Hint['verdict'];
  /** No move was found to help, though cards can still move. */
  stalled = false;
  /** The indicator has asked about this position. */
  indicated = false;
  /** The indicator had to search, so its verdict came after the position was shown. */
  hasLateVerdict = false;
  /** The cell of the card that the last tapped card has to follow. */
  pointed?: number;
  /** The result has been put away, to look at the board. */
  resultClosed = false;
  /** The round's targets were not yet known when this position was first shown. */
  hasLateTargets = false;
  /** The player has just asked for today's daily. */
  cameForDaily = false;
  /** The day on which this position was reached. */
  day = Infinity;
  /** Speaks to screen readers. */
  readonly announce: (phrases: readonly Phrase[]) => void;
  #verdictNote?: readonly Phrase[];
  #mistakeNote?: readonly Phrase[];
  #searches = new AbortController();
  #overlay?: Overlay;
  #isWaiting = false;

  constructor(announce: (phrases: readonly Phrase[]) => void) {
    this.announce = announce;
  }

  get overlay(): Overlay | undefined {
    return this.#overlay;
  }

  /** Whether an answer from the solver is awaited. The host may ask for a hint while the menu is open. */
  get isWaiting(): boolean {
    return this.#isWaiting;
  }

  /** Aborts at the next reset. */
  get signal(): AbortSignal {
    return this.#searches.signal;
  }

  /** Gives a test of whether the player has stayed where they are now, for an answer that may come late. */
  watchForChange(): () => boolean {
    const { signal, overlay, note, isWaiting, resultClosed } = this;
    return () =>
      !signal.aborted &&
      overlay === this.overlay &&
      note === this.note &&
      isWaiting === this.isWaiting &&
      resultClosed === this.resultClosed;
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

  /** As `tell`, for words on why a tap or a drop played nothing. */
  explainMistake(explanation: Phrase): void {
    this.tell(explanation);
    this.#mistakeNote = this.note;
  }

  get isMistaken(): boolean {
    return !!this.note && this.note === this.#mistakeNote;
  }

  /** The solver sees no future in this position. */
  get isHopeless(): boolean {
    return this.stalled || this.verdict === 'unwinnable';
  }

  get notesVerdict(): boolean {
    return !!this.note && this.note === this.#verdictNote;
  }

  /** Turning to something else ends a wait or a choice, so that no answer comes out of the blue. */
  open(overlay: Overlay): void {
    if (this.#overlay?.kind !== overlay.kind) this.closeAll();
    this.#overlay = overlay;
  }

  /** Closes the overlay, if it is of that kind. */
  close(kind: Overlay['kind']): void {
    if (this.#overlay?.kind !== kind) return;
    if (kind === 'choosing') this.note = undefined;
    this.#overlay = undefined;
  }

  /** Closes whatever is open, and stops waiting for the solver. */
  closeAll(): void {
    if (this.#isWaiting) this.reset();
    if (this.#overlay) this.close(this.#overlay.kind);
  }

  /** Leaves whatever the player is in the middle of. If there is nothing to leave, it puts the result away. */
  cancel(): void {
    const kind = this.#overlay?.kind;
    if (kind === 'choosing') this.announce([phrase('cancelled')]);
    if (kind === 'choosing' || kind === 'menu') this.close(kind);
    else if (kind || this.#isWaiting) this.reset();
    else this.resultClosed = true;
  }

  /** Only one question is waited for at a time, so this drops any earlier one. */
  startWaiting(): void {
    if (this.#isWaiting || this.#overlay?.kind === 'reviewing') this.reset();
    this.close('choosing');
    this.#isWaiting = true;
    this.pointed = undefined;
  }

  stopWaiting(): void {
    this.#isWaiting = false;
    this.comingHint = undefined;
  }

  /** This is for a new position, or for an element that has left the page. */
  startAfresh(today: number): void {
    this.reset();
    this.resultClosed = this.hasLateTargets = this.cameForDaily = false;
    this.notice = undefined;
    this.day = today;
  }

  /** Drops all that was said or asked about the position. The menu stays open. */
  reset(): void {
    this.#searches.abort();
    this.#searches = new AbortController();
    this.stopWaiting();
    this.close('choosing');
    this.close('reviewing');
    this.note = this.hint = this.verdict = this.pointed = undefined;
    this.indicated = this.hasLateVerdict = this.stalled = this.hasIdea = false;
  }
}
