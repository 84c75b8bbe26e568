import { isInDeck } from './board.js';
import { isAce, PACK, rankNumber, ROWS, type Card, type Cell, type Cells } from './cards.js';
import { quote } from './errors.js';
import { GAP, isGapWord, layoutText, refuse, wordsOfLayout } from './layout-text.js';
import { PUZZLE_COLUMNS, rulesOfWidth, type Mode } from './modes.js';
import { toNotation } from './values.js';

type Rows = readonly (readonly (string | null)[])[];

/** A board's cards: as text, as rows such as `game.board`, or as Solvitaire writes them. */
export type Layout = string | Rows | { readonly sequences: Rows };

/** Where the Aces start the rows, a board has them in front. Its layout has them back in the gaps that they left. */
function withAcesInGaps(words: readonly string[]): readonly string[] {
  const columns = words.length / ROWS;
  const fronts = words.filter((_, index) => index % columns === 0);
  if (words.length !== PACK.length + ROWS || !fronts.every((word) => toNotation(word)[0] === 'A'))
    return words;
  return words
    .filter((_, index) => index % columns)
    .map((word) => (isGapWord(word) && fronts.shift()) || word);
}

const isPuzzleWidth = (columns: number): boolean =>
  Number.isInteger(columns) && columns >= PUZZLE_COLUMNS.least && columns <= PUZZLE_COLUMNS.most;

const highestRankIn = (cards: readonly string[]): number =>
  Math.max(
    PUZZLE_COLUMNS.least,
    ...cards.map((card) => (PACK.includes(card as Card) ? rankNumber(card as Card) : 0)),
  );

/** A puzzle's width follows from its number of cells. Where that is wrong, the highest rank shows what was meant. */
const widthOf = (words: readonly string[]): number =>
  isPuzzleWidth(words.length / ROWS) ? words.length / ROWS : highestRankIn(words.map(toNotation));

/** The cells that a mode deals. The error names every card that is missing or doubled. */
export function readLayout(layout: unknown, mode: Mode): Cell[] {
  const cellCount = (cards: readonly Card[]): number => rulesOfWidth(mode, highestRankIn(cards)).total + ROWS;
  const written = wordsOfLayout(layoutText(layout), cellCount);
  const rules = rulesOfWidth(mode, widthOf(written));
  const { aces, total, columns } = rules;
  const deck = PACK.filter((card) => isInDeck(rules, card));
  const words = aces ? withAcesInGaps(written) : written;
  const game = mode === 'puzzle' ? `a puzzle with rows of ${columns}` : mode;
  const shape =
    mode === 'puzzle'
      ? `a puzzle has ${ROWS} rows of ${PUZZLE_COLUMNS.least} to ${PUZZLE_COLUMNS.most} cells, as many in a row as its highest rank`
      : `${mode} deals ${total} cards and 4 gaps`;
  const notation = words.map((word) => (isGapWord(word) ? GAP : toNotation(word)));
  const cells = notation.map((word, index): Cell => {
    if (word === GAP) return null;
    if (PACK.includes(word as Card)) return isAce(word as Card) && !aces ? null : (word as Card);
    return refuse(`${quote(words[index])} in cell ${index + 1} is not a card or a gap ("--")`);
  });
  const missing = deck.filter((card) => (aces || !isAce(card)) && !cells.includes(card));
  const strangers = cells.filter((card) => card && !deck.includes(card));
  const doubled = new Set(notation.filter((word, index) => word !== GAP && notation.indexOf(word) < index));
  const faults = [
    doubled.size && `doubled ${[...doubled].join(' ')}`,
    strangers.length && `${game} has no ${strangers.join(' ')}`,
    missing.length && `missing ${missing.join(' ')}`,
    missing.some(isAce) && `in ${mode} the Aces are named where they fall`,
    cells.length !== deck.length && `${cells.length} cells where ${shape}`,
  ].filter(Boolean);
  return faults.length ? refuse(faults.join('; ')) : cells;
}

export const writeLayout = (cells: Cells): string => cells.map((cell) => cell ?? GAP).join(' ');
