// Changing the game in play for another.
import { dateOf } from '../../engine/dates.js';
import { GapsError } from '../../engine/errors.js';
import { gameAfter, isSameSetup } from '../../engine/game.js';
import type { Mode } from '../../engine/modes.js';
import { readDeal } from '../../engine/values.js';
import { phrase } from '../../locales/phrase.js';
import type { Branch } from '../../storage/branch.js';
import { hasBeenPlayed } from '../../storage/facts.js';
import { asLeft, type Left } from '../keeping/way-back.js';
import { roundAtHand } from '../play/rounds.js';
import { settingsOf, type Parts } from '../store/parts.js';
import { awaitsFirstDeal } from '../teaching/newcomer.js';
import { dayOf, inMode, readWantedDeal, today, type Wanted } from './daily.js';

export type DealParts = Pick<Parts, 'inPlay' | 'interaction' | 'options' | 'dealer' | 'outbox' | 'wayBack'>;

/** Carries out a change of game, and offers the way back unless the game that is left was won. */
export function switchGame({ inPlay, outbox, wayBack }: DealParts, change: () => void): Left {
  const left = asLeft(inPlay.sitting);
  change();
  wayBack.offer(left.game.status === 'won' ? undefined : left);
  outbox.emit('change', {});
  return left;
}

/** Asks for a game, and gives the one that was left for it. The one in play stays, unless it is won. */
export function openGame(parts: DealParts, setup: Wanted): Left | undefined {
  const { inPlay, outbox } = parts;
  if (!isSameSetup(setup, inPlay.game) || inPlay.game.status === 'won')
    return switchGame(parts, () => inPlay.open(setup));
  if (inPlay.markAsDaily(dayOf(setup))) outbox.emit('change', {});
  return undefined;
}

export function resumeGame(parts: DealParts, branch: Branch): void {
  const { inPlay } = parts;
  // Another tab may have played on since the list was drawn, or have cleared the storage.
  const stored = inPlay.library.find(branch.id);
  if (stored) switchGame(parts, () => inPlay.resume(inPlay.sittingAt(branch, stored.facts)));
}

/** A number other than that of the game in play, of any that would be resumed, or of one just finished. */
export function freshDeal(parts: DealParts, mode: Mode): number {
  const { inPlay, dealer } = parts;
  const played = [...inPlay.library.recent.games.values()].flatMap(({ facts }) =>
    facts.mode === mode ? facts.deal : [],
  );
  const chosen = settingsOf(parts).difficulty;
  const difficulty = chosen === 'any' && awaitsFirstDeal(inPlay.library) ? 'easy' : chosen;
  return dealer.take({ mode, difficulty }, [inPlay.sitting?.game.deal, ...played]);
}

/** Opens that deal, or without one a new one. */
export function newDeal(parts: DealParts, deal?: unknown, mode = parts.inPlay.game.mode): void {
  const { inPlay, interaction } = parts;
  const left = openGame(
    parts,
    inMode(deal === undefined ? freshDeal(parts, mode) : readWantedDeal(deal), mode),
  );
  const { library, game } = inPlay;
  const isKept = left?.sitting.unfinished && library.recent.games.get(left.sitting.facts.id)?.branches.length;
  if (isKept && game.status === 'playing')
    interaction.tell(phrase(library.isFailing ? 'keptForNow' : 'kept'));
}

export function openDaily(parts: DealParts, day = today()): void {
  newDeal(parts, dateOf(day));
  parts.interaction.cameForDaily = day === today();
}

export function isDealNumber(text: string): boolean {
  try {
    return !!readDeal(text);
  } catch (error) {
    if (error instanceof GapsError) return false;
    throw error;
  }
}

/** Goes back to the position after `count` moves, as a restart rather than an undo. Redo still leads forward. */
function restartAt({ inPlay, wayBack }: DealParts, count: number): void {
  const { sitting } = inPlay;
  const { game, redo } = sitting;
  if (count < game.moves.length) {
    wayBack.offer(asLeft(sitting));
    sitting.count('restarts');
  }
  inPlay.jumpTo(gameAfter(game, count), [...game.moves.slice(count), ...redo], count > 0);
}

export const replayDeal = (parts: DealParts): void => restartAt(parts, 0);

export const canRetryRound = (parts: DealParts): boolean =>
  parts.inPlay.game.status !== 'won' && roundAtHand(parts.inPlay.sitting) < parts.inPlay.game.moves.length;

export const retryRound = (parts: DealParts): void => restartAt(parts, roundAtHand(parts.inPlay.sitting));

/** For a player, a won deal played again is a new game, with a fresh clock and no way forward. */
export function playAgain(parts: DealParts): void {
  const { inPlay, wayBack } = parts;
  const { game, facts } = inPlay.sitting;
  if (game.status !== 'won') return replayDeal(parts);
  wayBack.offer(openGame(parts, { ...game, day: facts.day }));
  inPlay.sitting.count('restarts');
}

/** Whether there is any game besides the one in play to go back to. */
export const canResume = ({ inPlay: { library, sitting }, wayBack }: DealParts): boolean =>
  !!wayBack.left ||
  [...library.recent.games.values()].some(
    ({ facts, branches }) => hasBeenPlayed(facts) && branches.length > Number(facts.id === sitting.facts.id),
  );

export function goBack({ inPlay, wayBack, outbox }: DealParts): void {
  const { left } = wayBack;
  if (!left) return;
  wayBack.offer(undefined);
  if (left.sitting === inPlay.sitting) return inPlay.jumpTo(left.game, left.redo, true);
  if (left.byMode) inPlay.library.choose('mode', left.game.mode);
  inPlay.resume(left.sitting);
  outbox.emit('change', {});
}
