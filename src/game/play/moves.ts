// Moving through the game in play. Each returns whether it acted.
import { EXTRA_REDEAL, REDEAL, type Move } from '../../engine/cards.js';
import { AS_GRANTED, MAX_MOVES } from '../../engine/game.js';
import { mayRedeal, redealsLeft } from '../../engine/rules.js';
import { phrase } from '../../locales/phrase.js';
import { keepWithinRoom } from '../keeping/saves.js';
import type { Parts } from '../store/parts.js';
import { finishingMoves } from './finish.js';

export type MoveParts = Pick<Parts, 'inPlay' | 'interaction' | 'outbox' | 'wayBack' | 'options'>;

export const canUndo = ({ inPlay }: MoveParts): boolean => inPlay.game.moves.length > 0;
export const canRedo = ({ inPlay }: MoveParts): boolean => inPlay.sitting.redo.length > 0;
export const canRedeal = ({ inPlay }: MoveParts): boolean => mayRedeal(inPlay.position);

/** One that was taken back is still there; any other comes out of the host's allowance for the whole game. */
const hasExtraRedeal = ({ inPlay: { sitting }, options }: MoveParts): boolean =>
  sitting.redo[0] === EXTRA_REDEAL || (sitting.facts.extraRedeals ?? 0) < (options.values.extraRedeals ?? 0);

export const canTakeExtraRedeal = (parts: MoveParts): boolean =>
  parts.inPlay.game.status === 'lost' && hasExtraRedeal(parts);

/** Tap, drag, key and method call all end here. */
export function play(parts: MoveParts, move: Move): boolean {
  const { inPlay, interaction, wayBack } = parts;
  const isFirstOfSitting = !inPlay.sitting.branch?.includes[inPlay.sitting.id];
  if (inPlay.game.moves.length >= MAX_MOVES) interaction.tell(phrase('full'));
  inPlay.play(move, hasExtraRedeal(parts) ? AS_GRANTED : {});
  wayBack.countMove();
  if (isFirstOfSitting) keepWithinRoom(parts);
  return true;
}

/** The rest of the game, when all that is left is to send several cards home. */
export function movesToFinish({ inPlay }: Pick<Parts, 'inPlay'>): readonly Move[] {
  const moves = finishingMoves(inPlay.position) ?? [];
  return moves.length > 1 && inPlay.game.moves.length + moves.length <= MAX_MOVES ? moves : [];
}

export function finish(parts: MoveParts): void {
  for (const move of movesToFinish(parts)) play(parts, move);
}

export function undo(parts: MoveParts): boolean {
  if (!canUndo(parts)) return false;
  parts.inPlay.undoTo(parts.inPlay.game.moves.length - 1);
  return true;
}

export const redo = (parts: MoveParts): boolean =>
  canRedo(parts) && play(parts, parts.inPlay.sitting.redo[0]);

export function explainNoRedeal({ inPlay, interaction }: MoveParts): void {
  if (!inPlay.sitting.over) interaction.tell(phrase(redealsLeft(inPlay.game) ? 'notStuck' : 'noRedeals'));
}

export function redeal(parts: MoveParts): boolean {
  if (canRedeal(parts)) return play(parts, REDEAL);
  explainNoRedeal(parts);
  return false;
}
