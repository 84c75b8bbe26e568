// What a tap on a cell means: a move, a question when several fit, or a word on why none does.
import { before, type Move } from '../../engine/cards.js';
import { isHome, moveTo, runsOf, wanted, type Position } from '../../engine/rules.js';
import type { Widget } from '../widget.js';

/** The moves that a cell takes part in, by the cell at their other end. */
export function movesAt(position: Position, index: number): Map<number, Move> {
  const { cells } = position;
  const card = cells[index];
  if (!card)
    return new Map(wanted(position, index).map((other) => [cells.indexOf(other), moveTo(other, index)]));
  const gaps = [...cells.keys()].filter((gap) => wanted(position, gap).includes(card));
  return new Map(gaps.map((gap) => [gap, moveTo(card, gap)]));
}

export class Taps {
  /** An open question: the cell that was tapped, and the moves to choose from. */
  choice?: { readonly index: number; readonly moves: Map<number, Move> };
  /** The card that the last tapped card has to follow. */
  pointed?: number;
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  connect(signal: AbortSignal): void {
    const { host } = this.#widget;
    const dismissUnlessOnBoard = (event: Event): void => {
      // Inside a closed shadow root the path is hidden, but the hover is not.
      if (!event.composedPath().includes(host) && !host.matches(':hover')) this.dismiss();
    };
    host.ownerDocument.addEventListener('pointerdown', dismissUnlessOnBoard, { signal, capture: true });
  }

  cancel(): void {
    this.choice = this.pointed = undefined;
  }

  dismiss = (): void => {
    if (!this.choice) return;
    this.cancel();
    this.#widget.voice.clear();
    this.#widget.voice.announce('cancelled');
  };

  tap(index: number): void {
    const widget = this.#widget;
    const { position, hinter, voice, words, focus } = widget;
    if (widget.options.paused || widget.table.session.over || widget.viewer.open) return;
    if (this.choice) {
      const chosen = this.choice.moves.get(index);
      if (chosen) widget.play(chosen);
      else this.dismiss();
      return;
    }
    this.cancel();
    const moves = movesAt(position, index);
    const all = [...moves.values()];
    const card = position.cells[index];
    const move = all.find((own) => own === hinter.shown?.move) ?? (all.length === 1 && all[0]);
    if (move) widget.play(move);
    else if (all.length) {
      this.choice = { index, moves };
      voice.note(card ? 'chooseGap' : 'chooseTwo', card ? { card: words.card(card) } : {});
      if (widget.cell(index)?.matches(':focus-visible')) focus.moveTo(Math.min(...moves.keys()));
    } else if (!card) voice.note('isDead');
    else {
      const leader = before(card);
      const home = isHome(runsOf(position.cells), index);
      if (leader) this.pointed = position.cells.indexOf(leader);
      voice.note(home ? 'isHome' : leader ? 'mustFollow' : 'mustLead', {
        card: words.card(card),
        leader: leader ? words.card(leader) : '',
        line: voice.line,
      });
    }
  }
}
