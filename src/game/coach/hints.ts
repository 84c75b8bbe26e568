// Hints: finding one, and putting it into words.
import type { Position } from '../../engine/board.js';
import { after, cardOf, goesBefore, REDEAL, startsRow, type Move } from '../../engine/cards.js';
import { MAX_MOVES } from '../../engine/game.js';
import { rulesOf } from '../../engine/modes.js';
import { cardMoves, movesAt, targetOf } from '../../engine/rules.js';
import { keyFor, phrase, type Phrase } from '../../locales/phrase.js';
import { placeOf } from '../messages/names.js';
import { ideaOf } from '../puzzles/ideas.js';
import { puzzleInfoOf } from '../puzzles/stars.js';
import type { Hint } from '../store/events.js';
import { settingsOf, type Parts } from '../store/parts.js';
import { guidedLine } from '../teaching/guide.js';
import type { GameSolution } from './coach.js';
import { reasonFor } from './reasons.js';
import { think, type CoachParts } from './thinking.js';

type Readable = Pick<Parts, 'inPlay' | 'options'>;

export const hasCoach = (parts: Readable): boolean => settingsOf(parts).hints !== 'off';

/** The coach's figures that nobody asks for: a deal's grade and a round's targets. */
export const showsFigures = (parts: Readable): boolean => hasCoach(parts) && !parts.options.values.noControls;

export const canHint = ({ inPlay }: Readable): boolean =>
  !inPlay.sitting.over && inPlay.game.moves.length < MAX_MOVES;

function instruction(position: Position, move: Move): Phrase {
  if (move === REDEAL) return phrase('hintRedeal');
  const card = cardOf(move);
  const values = { card: { card }, place: placeOf(position.cells, targetOf(position, move)) };
  if (goesBefore(move)) return phrase('hintBefore', { ...values, next: { card: after(card)! } });
  const hasOtherGap = movesAt(position, position.cells.indexOf(card)).size > 1;
  return phrase(startsRow(move) || hasOtherGap ? 'hintTwo' : 'hintMove', values);
}

export function reasonPhrase(position: Position, line: readonly Move[]): Phrase {
  const { kind, count = 0, card } = reasonFor(position, line);
  const top = { rank: rulesOf(position).topRank };
  return phrase(keyFor('reason', kind), { count, card: card ? { card } : '', top });
}

export function verdictPhrase({ verdict, tooLong }: GameSolution, fair = false): Phrase {
  if (tooLong) return phrase('hintTooLong');
  return phrase(keyFor('hint', fair && verdict === 'unknown' ? 'fair' : verdict));
}

function present(
  { inPlay, interaction, outbox }: CoachParts,
  answer: GameSolution,
  fair: boolean,
): Hint | undefined {
  const { line, verdict } = answer;
  if (!fair) interaction.verdict = verdict;
  // A fair hint that finds no win does not know whether there is one.
  const tell = (...phrases: Phrase[]): void =>
    fair && verdict !== 'winnable' ? interaction.tell(...phrases) : interaction.tellVerdict(...phrases);
  // With two-way moves, cards can go to and fro for ever in a game that has nothing left to gain.
  if (!line.length) {
    interaction.stalled = true;
    tell(phrase('hintNone'), ...(verdict === 'unwinnable' ? [verdictPhrase(answer)] : []));
    return undefined;
  }
  const hint = { move: line[0], verdict };
  const repeated = interaction.hint?.move === hint.move;
  const { position } = inPlay;
  interaction.hint = hint;
  tell(instruction(position, hint.move), reasonPhrase(position, line), verdictPhrase(answer, fair));
  if (repeated) outbox.emit('hint', hint);
  else inPlay.countHelp(hint);
  return { ...hint };
}

/** A puzzle's hint gives the idea first, and the move when it is asked for again. The two steps count as one hint. */
function presentInSteps({ inPlay, interaction, outbox }: CoachParts, answer: GameSolution): Hint {
  const { position, game } = inPlay;
  const { line, verdict } = answer;
  const hint = { move: line[0] ?? cardMoves(position)[0], verdict };
  const { hasIdea } = interaction;
  Object.assign(interaction, { verdict, hasIdea: true });
  if (verdict !== 'winnable') interaction.tellVerdict(verdictPhrase(answer));
  else if (!hasIdea)
    interaction.tellVerdict(ideaOf(position, hint.move, puzzleInfoOf(game)?.theme), phrase('ideaMore'));
  else {
    interaction.hint = hint;
    interaction.tellVerdict(instruction(position, hint.move), phrase('hintShortest'));
  }
  if (hasIdea) outbox.emit('hint', hint);
  else inPlay.countHelp(hint);
  return { ...hint };
}

/** A lesson and a puzzle have no redeal to hide. */
const isFair = (parts: CoachParts): boolean =>
  settingsOf(parts).hints === 'fair' && !guidedLine(parts).length && parts.inPlay.game.mode !== 'puzzle';

function findPlan(parts: CoachParts, signal: AbortSignal): Promise<GameSolution | undefined> {
  const {
    coach,
    inPlay: { game },
  } = parts;
  const lesson = guidedLine(parts);
  if (lesson.length) return coach.planThrough(game, lesson, signal);
  return isFair(parts) ? coach.fairPlan(game, signal) : coach.plan(game, signal);
}

/** Whether a hint would have a move to show. */
export async function hasHint(parts: CoachParts, signal: AbortSignal): Promise<boolean | undefined> {
  const plan = await findPlan(parts, signal);
  return plan && plan.line.length > 0;
}

export function showHint(parts: CoachParts): Promise<Hint | null> {
  const { interaction } = parts;
  if (interaction.comingHint) return interaction.comingHint;
  const answer = think(
    parts,
    (signal) => findPlan(parts, signal),
    (plan) => (plan.isExact ? presentInSteps(parts, plan) : present(parts, plan, isFair(parts))),
  );
  interaction.comingHint = answer.then((hint) => hint ?? null);
  return interaction.comingHint;
}
