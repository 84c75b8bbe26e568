// Moving through the game in play. Each returns whether it acted.
import { EXTRA_REDEAL, REDEAL, type Move } from '../../engine/cards.js';
import { AS_GRANTED, MAX_MOVES } from '../../engine/game.js';
import { mayRedeal, redealsLeft } from '../../engine/rules.js';
import { phrase } from '../../locales/phrase.js';
import { finishingMoves } from './finish.js';
import type { Parts } from '../store/parts.js';
import { keepWithinRoom } from '../keeping/saves.js';

export type MoveParts = Pick<Parts, 'player' | 'interaction' | 'outbox' | 'wayBack' | 'options'>;

export const canUndo = ({ player }: MoveParts): boolean => player.game.moves.length > 0;
export const canRedo = ({ player }: MoveParts): boolean => player.session.redo.length > 0;
export const canRedeal = ({ player }: MoveParts): boolean => mayRedeal(player.position);

/** One that was taken back is still there; any other comes out of the host's allowance for the whole game. */
const hasExtraRedeal = ({ player: { session }, options }: MoveParts): boolean =>
  session.redo[0] === EXTRA_REDEAL || (session.facts.extraRedeals ?? 0) < (options.values.extraRedeals ?? 0);

export const canTakeExtraRedeal = (parts: MoveParts): boolean =>
  parts.player.game.status === 'lost' && hasExtraRedeal(parts);

/** Tap, drag, key and method call all end here. */
export function play(parts: MoveParts, move: Move): boolean {
  const { player, interaction, wayBack } = parts;
  const isFirstOfSitting = !player.session.branch?.includes[player.session.id];
  if (player.game.moves.length >= MAX_MOVES) interaction.tell(phrase('full'));
  player.play(move, hasExtraRedeal(parts) ? AS_GRANTED : {});
  wayBack.countMove();
  if (isFirstOfSitting) keepWithinRoom(parts);
  return true;
}

/** The rest of the game, when all that is left is to send several cards home. */
export function movesToFinish({ player }: Pick<Parts, 'player'>): readonly Move[] {
  const moves = finishingMoves(player.position) ?? [];
  return moves.length > 1 && player.game.moves.length + moves.length <= MAX_MOVES ? moves : [];
}

export function finish(parts: MoveParts): void {
  for (const move of movesToFinish(parts)) play(parts, move);
}

export function undo(parts: MoveParts): boolean {
  if (!canUndo(parts)) return false;
  parts.player.undoTo(parts.player.game.moves.length - 1);
  return true;
}

export const redo = (parts: MoveParts): boolean =>
  canRedo(parts) && play(parts, parts.player.session.redo[0]);

export function explainNoRedeal({ player, interaction }: MoveParts): void {
  if (!player.session.over) interaction.tell(phrase(redealsLeft(player.game) ? 'notStuck' : 'noRedeals'));
}

export function redeal(parts: MoveParts): boolean {
  if (canRedeal(parts)) return play(parts, REDEAL);
  explainNoRedeal(parts);
  return false;
}
