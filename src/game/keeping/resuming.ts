// Coming back to a game that has been left.
import type { Branch } from '../../storage/branch.js';
import { hasBeenPlayed } from '../../storage/facts.js';
import type { KindParts } from '../dealing/kinds.js';
import { openGame } from '../dealing/opening.js';
import type { Parts } from '../store/parts.js';

type Needs = KindParts & Pick<Parts, 'wayBack'>;

/** Whether there is any game besides the one in play to go back to. */
export const canResume = ({ inPlay: { library, sitting }, wayBack }: Needs): boolean =>
  !!wayBack.left ||
  [...library.recent.games.values()].some(
    ({ facts, branches }) => hasBeenPlayed(facts) && branches.length > Number(facts.id === sitting.facts.id),
  );

export function resumeGame(parts: Needs, branch: Branch): void {
  const { inPlay } = parts;
  // Another tab may have played on since the list was drawn, or have cleared the storage.
  const stored = inPlay.library.find(branch.id);
  if (stored) openGame(parts, inPlay.sittingAt(branch, stored.facts), 'choice');
}

export function goBack(parts: Needs): void {
  const { inPlay, wayBack } = parts;
  const { left } = wayBack;
  if (!left) return;
  if (left.sitting === inPlay.sitting) return inPlay.jumpTo(left.game, left.redo, true);
  if (left.byMode) inPlay.library.choose('mode', left.game.mode);
  openGame(parts, left.sitting, 'choice');
  if (inPlay.game !== left.game) inPlay.jumpTo(left.game, left.redo, true);
}
