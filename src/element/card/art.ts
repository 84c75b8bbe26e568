// The cards' artwork.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { names } from '../controls/names.js';
import { courtView } from './courts.js';
import { SUITS } from './suits.js';

/** How a card is drawn: index beside suit, index over suit, either of those as large as can be, or with pips and courts. */
export type Face = 'wide' | 'tall' | 'large-wide' | 'large-tall' | 'full';

export const isWide = (face: Face): boolean => face.endsWith('wide');

const CROWN = 'm-5 2.7-1.1-6 3.3 2.2 2.8-3.9 2.8 3.9 3.3-2.2-1.1 6z';

/** Where the pips lie: a column from 1 to 3, then a height from 0 to 6. */
const PIPS: Record<string, string> = {
  A: '23',
  2: '2125',
  3: '202326',
  4: '11311535',
  5: '1030231636',
  6: '103013331636',
  7: '10302213331636',
  8: '1030121432341636',
  9: '103012143234163623',
  T: '10301214323416362125',
};

/** The box, the index's place and size, and then the suit's place. A suit is drawn 20 units across, so the box scales it. */
type SmallFace = readonly [box: string, x: number, y: number, size: number, suitX: number, suitY: number];

/** For each face, how most cards are laid out, and then how a card with a crown is. */
const SMALL_FACES: Record<Exclude<Face, 'full'>, readonly SmallFace[]> = {
  tall: [
    ['36 52', 18, 22, 24, 18, 39],
    ['40 58', 20, 31, 24, 20, 45],
  ],
  wide: [
    ['53 31', 14, 24.5, 25.5, 39, 15.5],
    ['53 31', 14, 26, 20, 39, 15.5],
  ],
  'large-tall': [['29 48', 14.5, 23, 29, 14.5, 37]],
  'large-wide': [['47 26', 13, 21.5, 27, 36.5, 13]],
};

const placing = (x: number, y: number, scale: number): string => `translate(${x} ${y})scale(${scale})`;

/** The widest that an index may be, as a share of its size. A long one, such as "10", is squeezed rather than made smaller. */
const INDEX_WIDTH = 0.95;

const widthOf = (text: string, size: number): unknown => (text.length > 1 ? size * INDEX_WIDTH : nothing);

const shape = (path: string, x: number, y: number, scale: number): TemplateResult =>
  svg`<path d=${path} transform=${placing(x, y, scale)}/>`;

/** All of a card's pips as one path, which is quicker to build and to paint than many. */
function pipsView([rank, suit]: string): TemplateResult {
  const pips = PIPS[rank].match(/../g)!;
  const crowdedScale = pips.length > 7 ? 0.82 : 0.98;
  const scale = rank === 'A' ? 2.6 : crowdedScale;
  const path = pips.map(
    ([column, height]) =>
      `M${(25 * Number(column)) / scale} ${(60 + 10.5 * Number(height)) / scale}${SUITS[suit]}`,
  );
  return shape(path.join(''), 0, 0, scale);
}

/** On a small board, the top rank wears a crown in place of its pips or its figure. */
const crownedView = (suit: string): TemplateResult =>
  svg`<path class="gold" d="M0 0${CROWN}" transform=${placing(50, 70, 4.6)}/>${shape(suit, 50, 108, 2)}`;

/** A card's face. A card without a suit, `"2"`, stands for any Two. A `king` is any card of the top rank. */
export function faceView(
  card: string,
  text: string,
  face: Face,
  king: boolean,
  isGhost: boolean,
): TemplateResult {
  const facePart = names({ face: !isGhost });
  const suit = SUITS[card[1]];
  if (face === 'full' && suit) {
    const picture = king && card[0] !== 'K' ? crownedView(suit) : (courtView(card) ?? pipsView(card));
    return html`<svg viewBox="0 0 100 140" part=${facePart} aria-hidden="true" translate="no">
      <text
        x="27"
        y="36"
        font-size="38"
        textLength=${widthOf(text, 38)}
        lengthAdjust="spacingAndGlyphs"
        .textContent=${text}
      ></text>
      ${shape(suit, 73, 23, 1.45)}${picture}
    </svg>`;
  }
  const layouts = SMALL_FACES[face === 'full' ? 'tall' : face];
  const hasCrown = king && !!suit && layouts.length > 1;
  const [box, x, y, size, suitX, suitY] = layouts[Number(hasCrown)];
  const crown = hasCrown && svg`<path class="gold" d="M${x} 7${CROWN}"/>`;
  const everySuit = (each: string, i: number): TemplateResult =>
    shape(each, suitX + (i % 2) * 11 - 5.5, suitY + (i >> 1) * 11 - 5.5, 0.48);
  // One flat template serves all cards, because each nested one, and each space between tags, slows the first paint.
  // prettier-ignore
  return html`<svg viewBox=${`0 0 ${box}`} part=${facePart} aria-hidden="true" translate="no"><text
    x=${x} y=${y} font-size=${size} textLength=${widthOf(text, size)} lengthAdjust="spacingAndGlyphs" .textContent=${text}
  ></text><path d=${suit ? `M${suitX} ${suitY}${suit}` : ''} />${suit ? crown || nothing : Object.values(SUITS).map(everySuit)}</svg>`;
}

/** Half of a gap's picture. The styles print the index: as text, two of them would read as one label, "10 6". */
export const halfView = (card: string, text: string): TemplateResult =>
  html`<span data-rank=${text} aria-hidden="true"
    ><svg viewBox="-11 -11 22 22"><path d=${SUITS[card[1]]} /></svg
  ></span>`;
