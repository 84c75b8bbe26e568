import { html, nothing, type TemplateResult } from 'lit';
import { isAce } from '../../engine/cards.js';
import { keyFor, phrase } from '../../locales/phrase.js';
import type { Words } from '../../locales/words.js';
import type { Face } from '../card/art.js';
import { ANY_TWO, BACK, contentView } from '../card/view.js';
import { names } from '../controls/names.js';
import type { Chain } from './chain.js';
import type { CellFacts } from './facts.js';

const wantsAnyTwo = ({ place, wants }: CellFacts): boolean => place.column === 1 && wants.length > 1;

function contentLabel(facts: CellFacts, { say }: Words): string {
  const { place, card, wants, home, movable, covered } = facts;
  if (covered) return say('cellCovered', { paused: phrase('paused'), place });
  if (card && isAce(card)) return say('cellFixed', { card: { card }, place });
  if (card && home) return say(movable ? 'cellHomeMovable' : 'cellHome', { card: { card }, place });
  if (card) return say(movable ? 'cellMovable' : 'cellCard', { card: { card }, place });
  if (!wants.length) return say('cellDead', { place });
  if (wantsAnyTwo(facts)) return say('cellGap', { card: phrase('anyTwo'), place });
  const [first, other] = wants.map((card) => ({ card }));
  return other ? say('cellGapEither', { card: first, other, place }) : say('cellGap', { card: first, place });
}

function labelOf(facts: CellFacts, words: Words): string {
  const content = contentLabel(facts, words);
  const cell = facts.movable && facts.isDeadEnd ? words.say('cellLeavesDead', { cell: content }) : content;
  if (facts.marks.option) return words.say('cellChoice', { cell });
  return facts.marks.hint ? words.say('cellHint', { cell }) : cell;
}

/** The label tells of the first move, and this of the rest. */
function descriptionOf({ links, end }: Chain, words: Words): string {
  const moves = links.slice(1).map(({ card }) => phrase('chainNext', { card: { card } }));
  return words.sentences(end ? [...moves, phrase(keyFor('chain', end))] : moves);
}

/** The styles print the sign: as text it would have to be a part of the cell's label. */
const markView = (kind: string, sign = ''): TemplateResult =>
  html`<b class=${kind} aria-hidden="true" data-sign=${sign}></b>`;

function marksView({ isDeadEnd, order }: CellFacts): unknown {
  return order ? [isDeadEnd ? markView('dead-end') : nothing, markView('order', order)] : nothing;
}

export function cellView(facts: CellFacts, face: Face, words: Words): TemplateResult {
  const { chain } = facts;
  const { row, column } = facts.place;
  const wanting = !facts.covered && facts.wants.length > 0;
  const content = wantsAnyTwo(facts) ? { ...facts, wants: [ANY_TWO] } : facts;
  // Spaces between the tags would be as many more nodes to make for each cell.
  // prettier-ignore
  return html`<div
    class=${names({ cell: true, ...facts.marks, wanting })}
    part="cell"
    role="gridcell"
    tabindex=${facts.isTabStop ? 0 : -1}
    aria-label=${labelOf(facts, words)}
    aria-description=${chain ? descriptionOf(chain, words) : nothing}
    data-index=${facts.index}
    data-row=${row}
    data-column=${column}
    data-card=${facts.card ?? nothing}
  >${facts.covered ? BACK : contentView(content, face, words)}${marksView(facts)}</div>`;
}
