import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { after, before, cardOf, COLUMNS, REDEAL, rowOf, type Move } from '../../engine/cards.js';
import { cardMoves, isHome, runsOf, targetOf, wanted, type Position } from '../../engine/rules.js';
import { cellIndex } from '../controllers/pointer.js';
import { movesAt } from '../controllers/taps.js';
import type { Widget } from '../widget.js';
import { faceView } from './art.js';
import { iconView } from './icons.js';
import { names } from './parts.js';

const upTo = (count: number): number[] => [...Array(count).keys()];

/** The cells at the other end of a cell's moves, and for a card also the cards just below and above it. */
function connectionsOf(position: Position, index: number): number[] {
  const { cells } = position;
  const card = cells[index];
  const kin = card ? [before(card), after(card)] : [];
  return [...movesAt(position, index).keys(), ...kin.flatMap((other) => (other ? cells.indexOf(other) : []))];
}

export function boardView(widget: Widget): TemplateResult {
  const { position, fit, focus, taps, pointer, viewer, words, voice } = widget;
  const { say } = words;
  const { paused } = widget.options;
  const { cells } = position;
  const runs = runsOf(cells);
  const movers = cardMoves(position).map(cardOf);
  const [made, better = widget.hinter.shown?.move] = viewer.fork ?? [];
  const endsOf = (move?: Move): number[] =>
    move && move !== REDEAL ? [cells.indexOf(cardOf(move)), targetOf(position, move)] : [];
  const hintCells = endsOf(better);
  const madeCells = endsOf(made);

  const noticed = paused || taps.choice || better || viewer.open ? undefined : focus.noticed;
  const linked = noticed === undefined ? [] : connectionsOf(position, noticed);

  const art = (card: string, face = fit.face): TemplateResult => faceView(card, words.index(card), face);

  function cellView(index: number): unknown {
    const card = cells[index];
    const wants = wanted(position, index);
    const home = isHome(runs, index);
    const movable = !!card && movers.includes(card);
    const option = taps.choice?.moves.has(index);
    const hint = hintCells.includes(index);
    const tabindex = index === focus.index ? 0 : -1;
    const marks = names({
      cell: true,
      movable: movable && !paused && !viewer.open,
      blunder: madeCells.includes(index),
      option,
      asking: taps.choice?.index === index,
      hint,
      linked: linked.includes(index),
      pointed: taps.pointed === index,
    });

    function contents(place: string): [label: string, content: unknown] {
      if (paused) return [`${say('paused')}, ${place}`, html`<div class="card back" part="card back"></div>`];
      if (card) {
        const key = home ? (movable ? 'cellHomeMovable' : 'cellHome') : movable ? 'cellMovable' : 'cellCard';
        const kinds = names({ card, king: card[0] === 'K', home, movable });
        const face = html`<div class="${kinds} ${card[1]}" part=${kinds}>${art(card)}</div>`;
        return [say(key, { card: words.card(card), place }), keyed(card, face)];
      }
      if (!wants.length)
        return [
          say('cellDead', { place }),
          html`<div class="gap dead" part="gap dead">${iconView('close')}</div>`,
        ];
      const several = wants.length > 1;
      return [
        say('cellGap', { card: several ? say('anyTwo') : words.card(wants[0]), place }),
        html`<div class="gap live" part="gap live">
          ${art(several ? '2' : wants[0], fit.face === 'wide' ? 'wide' : 'tall')}
        </div>`,
      ];
    }

    // Most renders change two or three cells, and the others need not even be worded.
    const state = [index, card, wants, home, movable, tabindex, marks, paused, fit.face, fit.turned].join();
    return guard([state, words.strings], () => {
      const [label, content] = contents(voice.place(index));
      return html`<div
        class=${marks}
        part="cell"
        role="gridcell"
        tabindex=${tabindex}
        aria-label=${option || hint ? say(option ? 'cellChoice' : 'cellHint', { cell: label }) : label}
        data-index=${index}
        data-row=${rowOf(index) + 1}
        data-column=${(index % COLUMNS) + 1}
        data-card=${card ?? nothing}
      >
        ${content}
      </div>`;
    });
  }

  return html`<div
    class=${names({ board: true, choosing: taps.choice, four: widget.setting('fourColours') })}
    part="board"
    role="grid"
    dir="ltr"
    aria-label=${say('title')}
    @pointerdown=${pointer.down}
    @pointermove=${pointer.move}
    @pointerup=${pointer.up}
    @pointercancel=${pointer.cancel}
    @lostpointercapture=${pointer.cancel}
    @click=${pointer.click}
    @pointerover=${(event: PointerEvent): void => focus.notice(event.pointerType === 'touch' ? undefined : cellIndex(event))}
    @pointerleave=${(): void => focus.notice()}
    @focusout=${(): void => focus.notice()}
    @focusin=${(event: Event): void => focus.rest(cellIndex(event) ?? focus.index)}
  >
    ${upTo(fit.span.y).map(
      (y) => html`<div role="row">${upTo(fit.span.x).map((x) => cellView(fit.indexAt(x, y)))}</div>`,
    )}
  </div>`;
}
