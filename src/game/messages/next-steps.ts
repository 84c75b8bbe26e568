// What a player is offered once a round or a game has ended, or cannot be won. The first offer is the main one.
import { rivalAtEndOf } from '../challenge/rival.js';
import { hasJustRedealt, roundAtHand } from '../play/rounds.js';
import { puzzleStepsOf } from '../puzzles/course.js';
import type { Parts } from '../store/parts.js';
import { isGuided } from '../teaching/guide.js';
import { stepUpOf } from '../teaching/ladder.js';
import { OFFERS, type Offer } from './offers.js';

type Needs = Pick<Parts, 'inPlay' | 'interaction' | 'options'>;

/** The computer's line needs a round that was played. A host that disables `watch` takes it away too. */
export function parLineOf({ inPlay: { sitting, game }, options }: Needs): Offer[] {
  const isPlayed = roundAtHand(sitting) < game.moves.length && game.status !== 'won';
  const hasEnded = sitting.outcome !== 'playing' || hasJustRedealt(sitting);
  return isPlayed && hasEnded && !options.values.disable?.includes('watch') ? [OFFERS.parLine] : [];
}

function afterWin(parts: Needs): Offer[] {
  // The guided game has its own way on.
  if (isGuided(parts)) return [OFFERS.review];
  const stepUp = stepUpOf(parts);
  const deals = stepUp[0]?.minor ? [OFFERS.nextGame, ...stepUp] : [...stepUp, OFFERS.nextGame];
  return [...deals, OFFERS.review];
}

/** After a challenge, the player may answer it and watch the friend's game. */
export function nextStepsOf(parts: Needs): Offer[] {
  const steps = ownStepsOf(parts);
  if (!rivalAtEndOf(parts)) return steps;
  const reply = parts.options.values.shareUrl?.includes('{challenge}') ? [OFFERS.answer] : [];
  const [extra, [first, ...others]] = [true, false].map((isExtra) =>
    steps.filter((step) => (step === OFFERS.extraRedeal) === isExtra),
  );
  return [...extra, ...reply, first, OFFERS.watchRival, ...others];
}

function ownStepsOf(parts: Needs): Offer[] {
  const { inPlay, interaction } = parts;
  const {
    outcome: status,
    game: { moves },
  } = inPlay.sitting;
  const { extraRedeal, nextGame, lastChance, review, redeal, tryAgain, tryPuzzle } = OFFERS;
  if (inPlay.game.mode === 'puzzle') return puzzleStepsOf(parts);
  if (status === 'won') return afterWin(parts);
  if (status === 'lost')
    return [extraRedeal, nextGame, lastChance, review, ...parLineOf(parts), tryPuzzle, tryAgain];
  const lookingBack = interaction.isHopeless && moves.length ? [lastChance, review] : [review];
  // A verdict that comes late and unasked adds no button to the card, since that would move the others.
  const comesUnasked = interaction.hasLateVerdict && !interaction.notesVerdict;
  if (status === 'stuck') return [redeal, ...(comesUnasked ? [review] : lookingBack), ...parLineOf(parts)];
  if (interaction.isHopeless) return moves.length ? lookingBack : [nextGame];
  return hasJustRedealt(inPlay.sitting) ? [{ ...review, minor: true }] : [];
}
