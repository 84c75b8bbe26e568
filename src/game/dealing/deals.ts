// The games that a player can ask for: a new deal, a numbered one, a daily, another mode and the guided game.
import { GapsError } from '../../engine/errors.js';
import type { Mode } from '../../engine/modes.js';
import { readDeal } from '../../engine/values.js';
import { phrase } from '../../locales/phrase.js';
import { choose } from '../menu/choices.js';
import { replayDeal } from '../play/restarts.js';
import { dealtModeFor, hasDeal, modeForDeal } from '../host/offered-modes.js';
import { nextPuzzle } from '../puzzles/course.js';
import { settingsOf, type Parts } from '../store/parts.js';
import { GUIDED_GAME } from '../teaching/guided-game.js';
import { leaveLadderFor } from '../teaching/ladder.js';
import { awaitsFirstDeal } from '../teaching/newcomer.js';
import { inMode, readWantedDeal } from './daily.js';
import { openGame, type Opening } from './opening.js';

export type DealParts = Pick<Parts, 'inPlay' | 'interaction' | 'options' | 'dealer' | 'outbox'>;

/** Picks a number that is not in play, would resume no stored game, and has not just been finished. */
export function freshDeal(parts: DealParts, mode: Mode): number {
  if (mode === 'puzzle') return nextPuzzle(parts);
  const { inPlay, dealer } = parts;
  const played = [...inPlay.library.recent.games.values()].flatMap(({ facts }) =>
    facts.mode === mode ? facts.deal : [],
  );
  const chosen = settingsOf(parts).difficulty;
  const difficulty = chosen === 'any' && awaitsFirstDeal(inPlay.library) ? 'easy' : chosen;
  return dealer.take({ mode, difficulty }, [inPlay.sitting?.game.deal, ...played]);
}

/** Opens the game, and tells the player if the one that they leave for it has been kept. */
function switchTo(parts: DealParts, opening: Opening): void {
  const { inPlay, interaction } = parts;
  const left = inPlay.sitting;
  openGame(parts, opening, 'choice');
  const { library, sitting, game } = inPlay;
  const isKept =
    left !== sitting && left.unfinished && library.recent.games.get(left.facts.id)?.branches.length;
  // A puzzle needs the line for its goal.
  if (isKept && game.status === 'playing' && game.mode !== 'puzzle')
    interaction.tell(phrase(library.isFailing ? 'keptForNow' : 'kept'));
}

/** Opens that deal, or a new one if none is named. */
export function newDeal(parts: DealParts, deal?: unknown, mode = parts.inPlay.game.mode): void {
  const wanted = deal === undefined ? freshDeal(parts, mode) : readWantedDeal(deal, parts.inPlay.today);
  switchTo(parts, inMode(wanted, modeForDeal(parts, mode, wanted)));
}

/** A number that the player types among the puzzles is that puzzle if there is one, and else an ordinary deal. */
export function openTypedDeal(parts: DealParts, text: string, mode = parts.inPlay.game.mode): void {
  newDeal(parts, text, hasDeal(mode, readDeal(text)) ? mode : dealtModeFor(parts, mode));
}

export function openDaily(parts: DealParts, day = parts.inPlay.today, mode = parts.inPlay.game.mode): void {
  switchTo(parts, { ...inMode({ day }, mode), kind: 'daily' });
}

export function chooseMode(parts: DealParts, mode: Mode, anew = false): void {
  leaveLadderFor(parts, mode);
  choose(parts, 'mode', mode);
  // The number in play has not been vetted for another mode, so a new one is picked.
  if (anew || mode !== parts.inPlay.game.mode)
    openGame(parts, { deal: freshDeal(parts, mode), mode }, 'choice');
}

export function openPuzzle(parts: DealParts, deal: number): void {
  if (parts.inPlay.game.mode !== 'puzzle') choose(parts, 'mode', 'puzzle');
  openGame(parts, { deal, mode: 'puzzle' }, 'choice');
}

export function openGuidedGame(parts: DealParts): void {
  choose(parts, 'guided', true);
  openGame(parts, { ...GUIDED_GAME, kind: 'guided' }, 'brought');
}

/** For a player, a won deal that is played again is a new game, with a fresh clock and nothing to redo. */
export function playAgain(parts: DealParts): void {
  const { inPlay } = parts;
  const { game, facts } = inPlay.sitting;
  if (game.status !== 'won') return replayDeal(parts);
  openGame(parts, { ...game, day: facts.day }, 'choice');
  inPlay.sitting.count('restarts');
}

export function isDealNumber(text: string): boolean {
  try {
    return !!readDeal(text);
  } catch (error) {
    if (error instanceof GapsError) return false;
    throw error;
  }
}
