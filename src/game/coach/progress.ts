// How the player stands against a round's targets, and what the game says of that.
import { phrase, type Phrase } from '../../locales/phrase.js';
import { endOfRoundAtHand, hasJustRedealt, roundAtHand, startOfRound } from '../play/rounds.js';
import type { Parts } from '../store/parts.js';
import { isGuided } from '../teaching/guide.js';
import { showsFigures } from './hints.js';
import type { RoundTargets } from './targets.js';

type Needs = Pick<Parts, 'inPlay' | 'options' | 'targets'>;

export interface Progress extends RoundTargets {
  readonly home: number;
}

export const showsTargets = (parts: Needs): boolean =>
  showsFigures(parts) && !isGuided(parts) && parts.inPlay.game.mode !== 'puzzle';

export function awaitsTargets(parts: Needs): boolean {
  const { game } = parts.inPlay;
  return showsTargets(parts) && !parts.targets.of(game, startOfRound(game.moves));
}

function progressAt(parts: Needs, start: number, home: number): Progress | undefined {
  const targets = showsTargets(parts) ? parts.targets.of(parts.inPlay.game, start) : undefined;
  return targets?.counts.length ? { ...targets, home } : undefined;
}

/** This is for the round in play. It gives nothing until that round's targets are known. */
export function progressOf(parts: Needs): Progress | undefined {
  const { moves, home } = parts.inPlay.game;
  return progressAt(parts, startOfRound(moves), home);
}

/** Names the next target, or praises a player who has none left. */
export function nextTargetOf({ counts, home }: Progress): Phrase {
  const count = counts.find((each) => each > home);
  if (count) return phrase('nextTarget', { count });
  return phrase(home > counts.at(-1)! ? 'targetsBeaten' : 'targetsAll');
}

/** Says that a move has reached a target or beaten the last, if it has. */
export function targetNewsOf(parts: Needs, homeBefore: number): Phrase[] {
  const progress = parts.inPlay.game.status === 'won' ? undefined : progressOf(parts);
  if (!progress) return [];
  const isPassed = (count: number): boolean => count > homeBefore && count <= progress.home;
  if (progress.counts.some(isPassed)) return [phrase('targetReached'), nextTargetOf(progress)];
  return isPassed(progress.counts.at(-1)! + 1) ? [nextTargetOf(progress)] : [];
}

/** Sums up the round that has just ended. It says nothing to a player who has reached no target. */
export function praiseOf(parts: Needs): Phrase[] {
  const { sitting } = parts.inPlay;
  if (!hasJustRedealt(sitting) && sitting.outcome !== 'stuck' && sitting.outcome !== 'lost') return [];
  const progress = progressAt(parts, roundAtHand(sitting), endOfRoundAtHand(sitting).home);
  const count = progress?.counts.filter((each) => each <= progress.home).length;
  if (!count) return [];
  const total = progress.counts.length;
  return [count < total ? phrase('targetsSome', { count, total }) : nextTargetOf(progress)];
}
