// What a screen reader is told of each change to the game.
import { cardOf, isRedeal } from '../../engine/cards.js';
import { positionOf } from '../../engine/game.js';
import { phrase, type Phrase } from '../../locales/phrase.js';
import type { Sitting } from '../play/sitting.js';
import { puzzleEndingOf } from '../puzzles/course.js';
import type { Change } from '../store/events.js';
import { dealName, modeName, placeOf } from './names.js';

/** Says how the round or the game has ended. It says nothing while a card can move. */
export function endingOf(sitting: Sitting): Phrase[] {
  const { game, clock } = sitting;
  const { status, home, total, moves } = game;
  if (status === 'playing') return [];
  if (game.mode === 'puzzle') return puzzleEndingOf(sitting);
  return [
    phrase(status, { count: status === 'won' ? moves.length : home, total, time: { ms: clock.elapsedMs } }),
  ];
}

function describe(change: Change, { game, facts }: Sitting): Phrase {
  if (change.kind === 'deal')
    return phrase('dealt', { deal: dealName(game, facts.day), mode: modeName(game.mode) });
  const undone = change.kind === 'undo';
  if (isRedeal(change.move)) return phrase(undone ? 'undoneRedeal' : 'redealt', { round: game.round });
  const card = cardOf(change.move);
  const { cells } = positionOf(game);
  const place = placeOf(cells, cells.indexOf(card));
  return phrase(undone ? 'undone' : 'moved', { card: { card }, place, count: game.home });
}

export const announcementOf = (change: Change, sitting: Sitting): Phrase[] => [
  describe(change, sitting),
  ...endingOf(sitting),
];
