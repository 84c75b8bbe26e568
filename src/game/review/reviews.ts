// Looking back over a game, and ahead to its win. What may help with a game that can still be undone counts as a hint.
import type { Move } from '../../engine/cards.js';
import { statusOf } from '../../engine/rules.js';
import { phrase } from '../../locales/phrase.js';
import type { LastChance } from '../../solver/last-chance.js';
import { openingOf } from '../coach/coach.js';
import { verdictPhrase } from '../coach/hints.js';
import { think, type CoachParts } from '../coach/thinking.js';
import { hasJustRedealt, roundAtHand } from '../play/rounds.js';
import type { Parts } from '../store/parts.js';
import { costsOf } from './costs.js';
import { learn, nextToSearch, type Potential } from './potential.js';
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

/** Searches one position after another, for as long as the review is open. */
async function fillIn(
  { coach, pars, inPlay: { game }, interaction, later }: CoachParts,
  { moves, positions }: Review,
): Promise<void> {
  const { signal } = interaction;
  const searched = new Set<number>();
  let potential: Potential = [];
  for (;;) {
    const at = nextToSearch(potential, moves, searched);
    if (at === undefined) return;
    searched.add(at);
    const isWon = statusOf(positions[at]) === 'won';
    const found = isWon
      ? { home: game.total, line: [], proved: true }
      : await coach.mostKept(positions[at], signal);
    const { overlay } = interaction;
    if (!found || overlay?.kind !== 'reviewing' || overlay.review.moves !== moves) return;
    potential = learn(potential, moves, at, found);
    const par = pars.of(game, at);
    if (par) potential = learn(potential, moves, at, { ...par, proved: par.home === game.total });
    const review = { ...overlay.review, potential, costs: costsOf(positions, moves, potential) };
    later(() => interaction.open({ ...overlay, review }));
  }
}

export function startReview(parts: CoachParts): void {
  const { inPlay } = parts;
  const { game } = inPlay;
  const open = (chance?: LastChance): void => {
    const review = reviewOf(openingOf(game), game.moves, chance);
    if (chance) inPlay.countHelp();
    show(parts, review);
    void fillIn(parts, review);
  };
  if (game.status === 'won') open();
  else withLastChance(parts, open);
}

/** Plays a line that follows some of the game's moves. */
function showLine(parts: CoachParts, count: number, line: readonly Move[]): void {
  const { game } = parts.inPlay;
  show(parts, seek(reviewOf(openingOf(game), [...game.moves.slice(0, count), ...line]), count, true));
  parts.inPlay.countHelp();
}

export function showParLine(parts: CoachParts): void {
  const start = roundAtHand(parts.inPlay.sitting);
  const par = parts.pars.of(parts.inPlay.game, start);
  if (par) showLine(parts, start, par.line);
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
