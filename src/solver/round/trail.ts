// How a search remembers its way. A trail holds one link for each position, and a link is the index of the
// position's parent and the move from there, in one word. The start has index 0 and link 0.
import type { Kept } from './node.js';
import type { Line } from './round.js';

export type Link = number;

export const START_LINK = 0;
/** A link has 24 bits for its parent. */
export const MOST_LINKS = 1 << 24;

export const linkFrom = (parent: number, move: number): Link => (parent << 8) | move;

export const parentOf = (link: Link): number => link >>> 8;

export const moveOf = (link: Link): number => link & 255;

export function lineTo(trail: ArrayLike<Link>, link: Link): Line {
  const line: Line = [];
  for (; link !== START_LINK; link = trail[parentOf(link)]) line.push(moveOf(link));
  return line.reverse();
}

export const linesTo = (trail: Int32Array, links: Map<Kept, Link>): Map<Kept, Line> =>
  new Map([...links].map(([kept, link]) => [kept, lineTo(trail, link)]));
