// A search of every position of one round.
//
// When it is complete its findings are a proof. It passes over a position only if that is stored already,
// compared card by card, or if it must be won and is proved hopeless. It passes over a move only if that
// is asleep (a "sleep set").
//
// Why a move may sleep. Take a card above a Two that can move now. Nothing else fits its gap until its
// predecessor moves, and only its successor cares where it lies. So a line that moves it before either of
// those two could have moved it first, and ends the same. Once that move has been tried, the card therefore
// sleeps in the later branches, until its predecessor or successor moves. This saves some steps, but the
// main gain is that a position with sleeping cards is more often hopeless. With two-way moves a gap takes
// other cards too, so none sleeps.
import { mix } from '../../engine/shuffle.js';
import { isHopeless } from './hopeless.js';
import { borrow } from './memory.js';
import {
  cardsHome,
  copyNode,
  KEPT_WORD,
  listMoves,
  MOST_MOVES,
  movedCard,
  newNodes,
  ONE_RANK,
  playMove,
  rebuild,
  SLOT_OF,
  THREE,
  TWO,
  type Kept,
} from './node.js';
import { foundWin, type Findings, type Round } from './round.js';
import type { Task } from '../task.js';
import { linesTo, lineTo, linkFrom, START_LINK, type Link } from './trail.js';

/** A position's key has a byte for each card: its slot, from these words of a node, plus ASLEEP if it sleeps. */
const FIRST_KEY_WORD = (SLOT_OF + TWO) / 4;
const KEY_WORDS = 12;
const ASLEEP = 0x40;
const SLOT_BITS = 0x3f3f3f3f;
/** Where the Twos are in an array that has a byte for each card. */
const FIRST_CARD_WORD = TWO / 4;
/** The hash table is at most half full. */
const BUCKETS_PER_POSITION = 2;
const POSITIONS_PER_PAUSE = 256;

/** Its key, its link in the trail, its place among those to visit, and its share of the hash table. */
export const WORDS_PER_POSITION = KEY_WORDS + 2 + BUCKETS_PER_POSITION;

function hashOfKey(words: Int32Array): number {
  let hash = 0;
  for (let i = 0; i < KEY_WORDS; i++)
    hash = Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) + words[FIRST_KEY_WORD + i];
  return mix(hash) >>> 1;
}

/** `capacity` is the most positions to store, and at most MOST_LINKS. */
export function* exhaustiveSearch({ start, rules, mustWin }: Round, capacity: number): Task<Findings> {
  // A bucket holds 1 + the index of a position, or 0 while it is free.
  const [buckets, trail, todo, keys] = borrow(
    capacity * BUCKETS_PER_POSITION,
    capacity,
    capacity,
    capacity * KEY_WORDS,
  );
  const { anchored, early, total, twoWay } = rules;
  // Depth first, it may come upon a win long before it is complete. Two-way lines would wander too far.
  const depthFirst = mustWin && !twoWay;
  const ends = new Map<Kept, Link>();
  const parent = newNodes(1);
  const child = newNodes(1);
  /** By card: those that sleep in the parent, and in the child. */
  const parentSleep = newNodes(1);
  const sleep = newNodes(1);
  const moves = new Uint8Array(MOST_MOVES);
  let stored = 0;
  let firstTodo = 0;
  let endOfTodo = 0;
  buckets.fill(0);
  // For its walls and rules, which no key holds.
  parent.words.set(start.words);
  child.words.set(start.words);

  function childIsAt(key: number): boolean {
    for (let i = 0; i < KEY_WORDS; i++) {
      if ((keys[key + i] & SLOT_BITS) !== child.words[FIRST_KEY_WORD + i]) return false;
    }
    return true;
  }

  /** Whether a card sleeps in a stored key but not in the child. Leaves asleep only those that do in both. */
  function childWakes(key: number): boolean {
    let woken = 0;
    for (let i = 0; i < KEY_WORDS; i++) {
      woken |= keys[key + i] & ~SLOT_BITS & ~sleep.words[FIRST_CARD_WORD + i];
      sleep.words[FIRST_CARD_WORD + i] &= keys[key + i];
    }
    return woken !== 0;
  }

  /** A position is stored again if it now allows a move that slept before. */
  function storeChild(link: Link): void {
    let bucket = hashOfKey(child.words) % buckets.length;
    for (; buckets[bucket]; bucket = (bucket + 1) % buckets.length) {
      const key = (buckets[bucket] - 1) * KEY_WORDS;
      if (!childIsAt(key)) continue;
      if (childWakes(key)) break;
      return;
    }
    if (mustWin && isHopeless(child.bytes, 0, sleep.bytes)) return;
    for (let i = 0; i < KEY_WORDS; i++)
      keys[stored * KEY_WORDS + i] = child.words[FIRST_KEY_WORD + i] | sleep.words[FIRST_CARD_WORD + i];
    trail[stored] = link;
    todo[endOfTodo++] = stored;
    buckets[bucket] = ++stored;
  }

  /** Stores the children of a stored position, and returns whether it is a win. */
  function visit(index: number): boolean {
    for (let i = 0; i < KEY_WORDS; i++) {
      parent.words[FIRST_KEY_WORD + i] = keys[index * KEY_WORDS + i] & SLOT_BITS;
      parentSleep.words[FIRST_CARD_WORD + i] = keys[index * KEY_WORDS + i] & ~SLOT_BITS;
    }
    rebuild(parent.bytes);
    const kept = parent.words[KEPT_WORD];
    const choices = listMoves(parent.bytes, 0, anchored, moves);
    if (!mustWin && (early || !choices) && !ends.has(kept)) ends.set(kept, trail[index]);
    for (let choice = choices - 1; choice >= 0; choice--) {
      const move = moves[choice];
      const card = movedCard(move);
      if (parentSleep.bytes[card]) continue;
      copyNode(parent.words, 0, child.words, 0);
      playMove(child.bytes, 0, move);
      copyNode(parentSleep.words, 0, sleep.words, 0);
      sleep.bytes[card - ONE_RANK] = sleep.bytes[card + ONE_RANK] = 0;
      storeChild(linkFrom(index, move));
      if (card >= THREE && !twoWay) parentSleep.bytes[card] = ASLEEP;
    }
    return cardsHome(kept) === total;
  }

  storeChild(START_LINK);
  for (let visits = 0; firstTodo < endOfTodo && stored + MOST_MOVES <= capacity; visits++) {
    const index = todo[depthFirst ? --endOfTodo : firstTodo++];
    if (visit(index)) return foundWin(lineTo(trail, trail[index]));
    if (visits % POSITIONS_PER_PAUSE === 0) yield;
  }
  return { ends: linesTo(trail, ends), complete: firstTodo === endOfTodo };
}
