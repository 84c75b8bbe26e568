// The guided game. Its first round is pointed out move by move, and leaves a second that is very hard to lose.
import { before, cardOf, REDEAL, type Move } from '../../engine/cards.js';
import { isSameSetup } from '../../engine/game.js';
import type { StringKey } from '../../locales/en.js';
import { phrase, type Phrase } from '../../locales/phrase.js';
import { OFFERS, type Message, type Offer } from '../messages/offers.js';
import { replayDeal } from '../play/restarts.js';
import { settingsOf, type Parts } from '../store/parts.js';
import { GUIDED_GAME } from './guided-game.js';
import { offerOfMode, standOn } from './ladder.js';

const STEPS: readonly (readonly [Move, StringKey])[] = [
  ['5H', 'guideGap'],
  ['6C', 'guideChain'],
  ['2H:1', 'guideTwo'],
  ['3H', 'guideHome'],
  ['4H', 'guideDead'],
  ['2D:3', 'guideOtherTwo'],
  [REDEAL, 'guideRedeal'],
];

const END: Offer = { label: 'endGuide', command: { type: 'set', name: 'guided', value: false }, minor: true };
const NEXT_MODE = offerOfMode(GUIDED_GAME.mode);

type Needs = Pick<Parts, 'inPlay' | 'options'>;

export const isGuided = (parts: Needs): boolean =>
  isSameSetup(parts.inPlay.game, GUIDED_GAME) && settingsOf(parts).guided;

/** The lesson starts at the first move. Its moves are pointed out, so it counts as a hint. */
export function beginGuide(parts: Needs & Pick<Parts, 'interaction'>): void {
  const { inPlay, interaction } = parts;
  standOn(inPlay.library, GUIDED_GAME.mode);
  if (inPlay.game.moves.length) replayDeal(parts);
  if (!inPlay.sitting.facts.hints) inPlay.countHelp();
  interaction.announce(guideOf(parts)!.phrases);
}

/** How many of the moves come after the player left the lesson's line. */
function strayed(moves: readonly Move[]): number {
  const first = STEPS.findIndex(([move], index) => index < moves.length && move !== moves[index]);
  return first < 0 ? 0 : moves.length - first;
}

/** The lesson's remaining moves, for as long as the player is on its path. */
export function guidedLine(parts: Needs): Move[] {
  const { moves } = parts.inPlay.game;
  return isGuided(parts) && !strayed(moves) ? STEPS.slice(moves.length).map(([move]) => move) : [];
}

/** The move to point at. */
export const guidedMove = (parts: Needs): Move | undefined => guidedLine(parts)[0];

/** Repeats the lesson's move, because an answer to a tap has replaced the lesson's text. */
export function reminderOf(parts: Needs & Pick<Parts, 'interaction'>): Phrase[] {
  const move = guidedMove(parts);
  return move && move !== REDEAL && !parts.interaction.hint
    ? [phrase('hintMove', { card: { card: cardOf(move) } })]
    : [];
}

/** Gives the lesson's text for this position, or nothing while the player is on their own. */
export function guideOf(parts: Needs): Message | undefined {
  if (!isGuided(parts)) return undefined;
  const { moves, status, total } = parts.inPlay.game;
  if (status === 'won') return { phrases: [phrase('guideDone', NEXT_MODE.values)], offers: [NEXT_MODE] };
  if (status === 'lost') return undefined;
  const strays = strayed(moves);
  if (strays)
    return { phrases: [phrase('guideStray')], offers: [strays > 1 ? OFFERS.tryAgain : OFFERS.undo, END] };
  if (moves.length > STEPS.length) return undefined;
  if (moves.length === STEPS.length) return { phrases: [phrase('guideOwn', { total })], offers: [] };
  const [move, key] = STEPS[moves.length];
  if (move === REDEAL) return { phrases: [phrase(key)], offers: [OFFERS.redeal] };
  const card = cardOf(move);
  return { phrases: [phrase(key, { card: { card }, leader: { card: before(card)! } })], offers: [END] };
}
