// The rules of a puzzle and the ideas of the course, written out again with no help from the engine or the solver.
// A board is one list of cells, in which a card is its suit's number times 16 plus its rank, and a gap is 0.
const RANKS = ' A23456789TJQK';
const SUITS = 'CDHS';

export const boardOf = (rows) =>
  rows.flat().map((card) => (card ? 16 * SUITS.indexOf(card[1]) + RANKS.indexOf(card[0]) : 0));

const widthOf = (board) => board.length / 4;
const rankOf = (card) => card % 16;

/** Each move as the cells that it leaves and fills. */
export function movesOf(board) {
  const width = widthOf(board);
  return board.flatMap((cell, to) => {
    if (cell) return [];
    if (to % width === 0) return [2, 18, 34, 50].map((two) => [board.indexOf(two), to]);
    const left = board[to - 1];
    return left && rankOf(left) < width ? [[board.indexOf(left + 1), to]] : [];
  });
}

export const after = (board, [from, to]) => board.with(to, board[from]).with(from, 0);

export function homeOf(board) {
  const width = widthOf(board);
  let home = 0;
  for (let start = 0; start < board.length; start += width)
    for (
      let at = 0;
      rankOf(board[start]) === 2 && at < width && board[start + at] === board[start] + at;
      at++
    )
      home++;
  return home;
}

export const isWon = (board) => homeOf(board) === board.length - 4;

/** The fewest moves that win, by a breadth-first search. It is infinite if there is no win. */
export function fewestMoves(start, isForbidden = () => false) {
  const seen = new Set([String(start)]);
  for (let level = [start], count = 0; level.length; count++) {
    if (level.some(isWon)) return count;
    level = level
      .flatMap((board) =>
        movesOf(board).flatMap((move) => (isForbidden(board, move) ? [] : [after(board, move)])),
      )
      .filter((board) => seen.size < seen.add(String(board)).size);
  }
  return Infinity;
}

const goesHome = (board, move) => homeOf(after(board, move)) > homeOf(board);

function liesInRing(board, card) {
  const homeCell = (each) => {
    const start = board.indexOf(each - rankOf(each) + 2);
    return start % widthOf(board) ? -1 : start + rankOf(each) - 2;
  };
  let next = board[homeCell(card)];
  if (next === card) return false;
  for (let steps = 0; next && next !== card && steps < board.length; steps++) next = board[homeCell(next)];
  return next === card;
}

export const KINDS = {
  order: (board, [, to]) => to % widthOf(board) > 0 && movesOf(board).some(([from]) => from === to - 1),
  wait: (board, move) => !goesHome(board, move) && movesOf(board).some((other) => goesHome(board, other)),
  king: (board, [from]) =>
    rankOf(board[from]) === widthOf(board) && (from + 1) % widthOf(board) > 0 && !board[from + 1],
  ring: (board, [from]) => liesInRing(board, board[from]),
  twos: (board, [from]) => rankOf(board[from]) === 2 && from % widthOf(board) === 0,
};

/** The share of games that a player wins who picks at random among the moves that `worthOf` rates highest. */
export function winRate(start, worthOf, random, games) {
  let wins = 0;
  for (let game = 0; game < games; game++) {
    let board = start;
    for (let turn = 0; turn < 100 && movesOf(board).length; turn++) {
      const choices = movesOf(board).map((move) => after(board, move));
      const worths = choices.map((choice) => worthOf(choice) + random());
      board = choices[worths.indexOf(Math.max(...worths))];
    }
    if (isWon(board)) wins++;
  }
  return wins / games;
}
