// Going back to the start of the game or of a round. That counts as a restart rather than as an undo.
import { gameAfter } from '../../engine/game.js';
import type { Parts } from '../store/parts.js';
import { roundAtHand } from './rounds.js';

type Needs = Pick<Parts, 'inPlay'>;

/** Goes back to the position after `count` moves. Redo still leads forward. */
function restartAt({ inPlay }: Needs, count: number): void {
  const { sitting } = inPlay;
  const { game, redo } = sitting;
  if (count < game.moves.length) sitting.count('restarts');
  inPlay.jumpTo(gameAfter(game, count), [...game.moves.slice(count), ...redo], count > 0);
}

export const replayDeal = (parts: Needs): void => restartAt(parts, 0);

export const canRetryRound = ({ inPlay }: Needs): boolean =>
  inPlay.game.status !== 'won' && roundAtHand(inPlay.sitting) < inPlay.game.moves.length;

export const retryRound = (parts: Needs): void => restartAt(parts, roundAtHand(parts.inPlay.sitting));
