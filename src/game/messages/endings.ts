import { phrase, type Phrase } from '../../locales/phrase.js';
import { rivalAtEndOf, standingAgainst } from '../challenge/rival.js';
import type { Sitting } from '../play/sitting.js';
import { puzzleEndingOf } from '../puzzles/course.js';
import type { Parts } from '../store/parts.js';

function outcomeOf(sitting: Sitting): Phrase[] {
  const { game, clock, isResigned } = sitting;
  const { status, home, total, moves } = game;
  if (isResigned) return [phrase('resigned', { count: home, total })];
  if (status === 'playing') return [];
  if (game.mode === 'puzzle') return puzzleEndingOf(sitting);
  return [
    phrase(status, { count: status === 'won' ? moves.length : home, total, time: { ms: clock.elapsedMs } }),
  ];
}

/** Says how the round or the game has ended. It says nothing while the round goes on. */
export function endingOf(parts: Pick<Parts, 'inPlay' | 'options'>): Phrase[] {
  const { sitting, game } = parts.inPlay;
  const rival = rivalAtEndOf(parts);
  return rival ? [...outcomeOf(sitting), standingAgainst(game, rival)] : outcomeOf(sitting);
}
