// What lies in a cell, on the board and in help's pictures: a host's own deck is the one that is taught.
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isAce, type Cell, type Rank } from '../../engine/cards.js';
import type { Words } from '../../locales/words.js';
import { iconView } from '../controls/icons.js';
import { names } from '../controls/names.js';
import { faceView, halfView, isWide, type Face } from './art.js';

export const ANY_TWO = '2';

export interface Content {
  readonly card: Cell;
  /** The cards that a gap takes, or `ANY_TWO`. */
  readonly wants: readonly string[];
  /** The rank that ends a run, and is drawn as a King is. */
  readonly topRank: Rank;
  readonly home?: boolean;
  readonly movable?: boolean;
}

export const BACK = html`<div class="card back" part="card back"></div>`;

export function contentView(
  { card, wants, topRank, home, movable }: Content,
  face: Face,
  words: Words,
): unknown {
  const art = (name: string, drawn: Face, isGhost = false): TemplateResult =>
    faceView(name, words.index(name), drawn, name[0] === topRank, isGhost);
  if (card) {
    const kinds = names({ card, king: card[0] === topRank, ace: isAce(card), home, movable });
    const ownNames = `card-${card} rank-${card[0]} suit-${card[1]}`;
    return keyed(
      card,
      html`<div class="${kinds} ${card[1]}" part="${kinds} ${ownNames}">${art(card, face)}</div>`,
    );
  }
  if (!wants.length) return html`<div class="gap dead" part="gap dead">${iconView('close')}</div>`;
  const [pair, wide] = [wants.length > 1, isWide(face)];
  return html`<div class="gap live ${names({ pair, wide })}" part="gap live">
    ${wants.map((ghost) => (pair ? halfView(ghost, words.index(ghost)) : art(ghost, face === 'full' ? 'tall' : face, true)))}
  </div>`;
}
