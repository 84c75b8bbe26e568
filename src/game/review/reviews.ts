// Looking back over a game, and ahead to its win. What the player sees here counts as a hint only if they play on.
import type { Move } from '../../engine/cards.js';
import { gameAfter, positionOf } from '../../engine/game.js';
import { phrase, type Phrase } from '../../locales/phrase.js';
import type { Advice } from '../../solver/advise.js';
import type { LastChance } from '../../solver/last-chance.js';
import { openingOf } from '../coach/coach.js';
import { verdictPhrase } from '../coach/hints.js';
import { think, type CoachParts } from '../coach/thinking.js';
import { endOfRoundAtHand, hasJustRedealt, roundAtHand } from '../play/rounds.js';
import type { Parts } from '../store/parts.js';
import { analyse } from './analysis.js';
import { captionOf, noChance, reviewOf, seek, type Review } from './review.js';

export function showReview({ interaction }: Pick<Parts, 'interaction'>, review: Review): void {
  interaction.open({ kind: 'reviewing', review });
  interaction.hint = undefined;
  interaction.announce(captionOf(review));
}

function withLastChance(parts: CoachParts, use: (chance: LastChance) => void): void {
  void think(parts, (signal) => parts.coach.lastChance(parts.inPlay.game, signal), use);
}

export const canGoBackToLastChance = ({ inPlay: { game } }: CoachParts): boolean =>
  game.moves.length > 0 && game.status !== 'won';

export const canReview = ({ inPlay, interaction }: CoachParts): boolean =>
  inPlay.sitting.outcome !== 'playing' || interaction.isHopeless || hasJustRedealt(inPlay.sitting);

/** A last chance that is the position in play would change nothing. */
export async function hasLastChance(
  { coach, inPlay }: CoachParts,
  signal: AbortSignal,
): Promise<boolean | undefined> {
  const { game, sitting } = inPlay;
  const chance = await coach.lastChance(game, signal);
  return chance && chance.count >= 0 && (chance.count < game.moves.length || sitting.isResigned);
}

export function backToLastChance(parts: CoachParts): void {
  const { coach, inPlay, interaction } = parts;
  withLastChance(parts, (chance) => {
    const { count, line } = chance;
    if (count < 0) return interaction.tellVerdict(noChance(chance));
    // The help is a change of its own, which the host hears of before the undo.
    parts.later(() => inPlay.countHelp());
    if (count < inPlay.game.moves.length) inPlay.undoTo(count);
    else if (inPlay.sitting.isResigned) inPlay.reopen();
    coach.follow(inPlay.position, line);
    interaction.tellVerdict(phrase('chanceBack', { count }));
  });
}

export function startReview(parts: CoachParts): void {
  const { inPlay } = parts;
  const { game } = inPlay;
  const open = (chance?: LastChance): void => {
    const review = reviewOf(openingOf(game), game.moves, chance);
    if (chance) inPlay.countHelpOnNextMove();
    showReview(parts, review);
    void analyse(parts, review);
  };
  if (game.status === 'won') open();
  else withLastChance(parts, open);
}

/** Plays a line that follows some of the game's moves. */
function showLine(parts: CoachParts, count: number, line: readonly Move[], about?: Phrase): void {
  const { game } = parts.inPlay;
  const review = reviewOf(openingOf(game), [...game.moves.slice(0, count), ...line]);
  showReview(parts, seek({ ...review, about }, count, true));
  parts.inPlay.countHelpOnNextMove();
}

/** The computer's best line through the round that has just ended, and the cards that the player kept in it. */
async function parOfRound(
  { coach, inPlay }: CoachParts,
  signal: AbortSignal,
): Promise<{ par: Advice; home: number } | undefined> {
  const { game, sitting } = inPlay;
  const { home } = endOfRoundAtHand(sitting);
  const par = await coach.par(positionOf(gameAfter(game, roundAtHand(sitting))), signal);
  return par && { par, home };
}

export async function hasParLine(parts: CoachParts, signal: AbortSignal): Promise<boolean | undefined> {
  const round = await parOfRound(parts, signal);
  return round && round.par.home > round.home;
}

export function showParLine(parts: CoachParts): void {
  void think(
    parts,
    (signal) => parOfRound(parts, signal),
    ({ par, home }) => {
      if (par.home <= home) return parts.interaction.tell(phrase('parNone'));
      showLine(
        parts,
        roundAtHand(parts.inPlay.sitting),
        par.line,
        phrase('par', { count: home, par: par.home }),
      );
    },
  );
}

export async function hasWinToWatch(
  { coach, inPlay }: CoachParts,
  signal: AbortSignal,
): Promise<boolean | undefined> {
  const plan = await coach.plan(inPlay.game, signal);
  return plan && plan.verdict === 'winnable';
}

export function watchItWon(parts: CoachParts): void {
  const { coach, inPlay, interaction } = parts;
  const { game } = inPlay;
  void think(
    parts,
    (signal) => coach.plan(game, signal),
    (answer) => {
      interaction.verdict = answer.verdict;
      if (answer.verdict !== 'winnable') return interaction.tellVerdict(verdictPhrase(answer));
      showLine(parts, game.moves.length, answer.line);
    },
  );
}

export function seekInReview(parts: Pick<Parts, 'interaction'>, at: number, running: boolean): void {
  const { overlay } = parts.interaction;
  if (overlay?.kind === 'reviewing') showReview(parts, seek(overlay.review, at, running));
}
