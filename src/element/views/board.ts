import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { after, before, cardOf, COLUMNS, REDEAL, rowOf, type Move } from '../../engine/cards.js';
import { cardMoves, runsOf, targetOf, wanted, type Position } from '../../engine/rules.js';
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

  const noticed = paused || taps.choice ? undefined : focus.noticed;
  const linked = noticed === undefined ? [] : connectionsOf(position, noticed);

  const art = (card: string, face = fit.face): unknown =>
    guard([card, face, words.strings], () => faceView(card, words.index(card), face));

  function cellView(index: number): TemplateResult {
    const card = cells[index];
    const wants = wanted(position, index);
    const first = index % COLUMNS === 0;
    const home = index % COLUMNS < runs[rowOf(index)];
    const movable = !!card && movers.includes(card);
    const option = taps.choice?.moves.has(index);
    const hint = hintCells.includes(index);
    const place = voice.place(index);

    let label: string;
    let content: unknown;
    if (paused) {
      label = `${say('paused')}, ${place}`;
      content = html`<div class="card back" part="card back"></div>`;
    } else if (card) {
      const key = home ? (movable ? 'cellHomeMovable' : 'cellHome') : movable ? 'cellMovable' : 'cellCard';
      const kinds = names({ card, king: card[0] === 'K', home, movable });
      label = say(key, { card: words.card(card), place });
      content = keyed(card, html`<div class="${kinds} ${card[1]}" part=${kinds}>${art(card)}</div>`);
    } else if (wants.length) {
      const ghost = first && wants.length > 1 ? '2' : wants[0];
      label = say('cellGap', { card: ghost === '2' ? say('anyTwo') : words.card(wants[0]), place });
      content = html`<div class="gap live" part="gap live">
        ${art(ghost, fit.face === 'wide' ? 'wide' : 'tall')}
      </div>`;
    } else {
      label = say('cellDead', { place });
      content = html`<div class="gap dead" part="gap dead">${iconView('close')}</div>`;
    }
    if (option || hint) label = say(option ? 'cellChoice' : 'cellHint', { cell: label });

    const asking = taps.choice?.index === index;
    return html`<div
      class=${names({ cell: true, movable: movable && !paused && !viewer.open, blunder: madeCells.includes(index), option, asking, hint, linked: linked.includes(index), pointed: taps.pointed === index })}
      part="cell"
      role="gridcell"
      tabindex=${index === focus.index ? 0 : -1}
      aria-label=${label}
      data-index=${index}
      data-row=${rowOf(index) + 1}
      data-column=${(index % COLUMNS) + 1}
      data-card=${card ?? nothing}
    >
      ${content}
    </div>`;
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
