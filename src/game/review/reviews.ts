// Looking back over a game, and ahead to its win. What the player sees here counts as a hint only if they play on.
import type { Move } from '../../engine/cards.js';
import { gameAfter, positionOf } from '../../engine/game.js';
import { phrase, type Phrase } from '../../locales/phrase.js';
import type { LastChance } from '../../solver/last-chance.js';
import { openingOf } from '../coach/coach.js';
import { verdictPhrase } from '../coach/hints.js';
import { think, type CoachParts } from '../coach/thinking.js';
import { hasJustRedealt, roundAtHand } from '../play/rounds.js';
import type { Parts } from '../store/parts.js';
import { analyse } from './analysis.js';
import { captionOf, noChance, reviewOf, seek, type Review } from './review.js';

function show({ interaction }: Pick<Parts, 'interaction'>, review: Review): void {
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
  inPlay.game.status !== 'playing' || interaction.isHopeless || hasJustRedealt(inPlay.sitting);

export function backToLastChance(parts: CoachParts): void {
  const { coach, inPlay, interaction } = parts;
  withLastChance(parts, (chance) => {
    const { count, line } = chance;
    if (count < 0) return interaction.tellVerdict(noChance(chance));
    // The help is a change of its own, which the host hears of before the undo.
    parts.later(() => inPlay.countHelp());
    if (count < inPlay.game.moves.length) inPlay.undoTo(count);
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
    show(parts, review);
    void analyse(parts, review);
  };
  if (game.status === 'won') open();
  else withLastChance(parts, open);
}

/** Plays a line that follows some of the game's moves. */
function showLine(parts: CoachParts, count: number, line: readonly Move[], about?: Phrase): void {
  const { game } = parts.inPlay;
  const review = reviewOf(openingOf(game), [...game.moves.slice(0, count), ...line]);
  show(parts, seek({ ...review, about }, count, true));
  parts.inPlay.countHelpOnNextMove();
}

/** Shows the computer's best line through the round that has just ended. */
export function showParLine(parts: CoachParts): void {
  const { coach, inPlay, interaction } = parts;
  const { game, sitting } = inPlay;
  const start = roundAtHand(sitting);
  // A redeal may itself lay cards home.
  const { home } = hasJustRedealt(sitting) ? gameAfter(game, game.moves.length - 1) : game;
  void think(
    parts,
    (signal) => coach.par(positionOf(gameAfter(game, start)), signal),
    (par) => {
      if (par.home <= home) return interaction.tell(phrase('parNone'));
      showLine(parts, start, par.line, phrase('par', { count: home, par: par.home }));
    },
  );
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
  if (overlay?.kind === 'reviewing') show(parts, seek(overlay.review, at, running));
}
