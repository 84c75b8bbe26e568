import { PACK, type Card, type Cell, type Cells } from './cards.js';
import { GapsError, quote } from './errors.js';
import { toNotation } from './values.js';

const MAX_LAYOUT = 10_000;

/** Reads 52 cells from text. The error names every card that is missing or doubled. */
export function readLayout(text: unknown): Cell[] {
  const refuse = (cause: string): never => {
    throw new GapsError('bad-cards', `cards: ${cause}.`);
  };
  if (typeof text !== 'string') return refuse(`a layout is text, not ${quote(text)}`);
  if (text.length > MAX_LAYOUT) {
    throw new GapsError('too-long', `cards: a layout may hold ${MAX_LAYOUT} characters, not ${text.length}.`);
  }
  const words = text.match(/[^\s,;"]+/g) ?? [];
  const notation = words.map(toNotation);
  const cells = notation.map((word, index) => {
    if (/^(--|A[CDHS])$/.test(word)) return null;
    if (PACK.includes(word as Card)) return word as Card;
    return refuse(`${quote(words[index])} in cell ${index + 1} is not a card or a gap ("--")`);
  });
  const missing = PACK.filter((card) => card && !cells.includes(card));
  const doubled = new Set(notation.filter((word, index) => word !== '--' && notation.indexOf(word) < index));
  const faults = [
    doubled.size && `doubled ${[...doubled].join(' ')}`,
    missing.length && `missing ${missing.join(' ')}`,
    cells.length !== 52 && `${cells.length} cells where 48 cards and 4 gaps make 52`,
  ].filter(Boolean);
  return faults.length ? refuse(faults.join('; ')) : cells;
}

export const writeLayout = (cells: Cells): string => cells.map((cell) => cell ?? '--').join(' ');
