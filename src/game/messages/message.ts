// The line under the board, with the next steps that it offers.
import { isSameSetup, type Game } from '../../engine/game.js';
import { keyFor, phrase, type Phrase } from '../../locales/phrase.js';
import { isIndicating, parOf } from '../coach/hints.js';
import { kindOf, KINDS } from '../dealing/kinds.js';
import { todayOf } from '../dealing/today.js';
import type { Left } from '../keeping/way-back.js';
import { movesToFinish } from '../play/moves.js';
import { captionOf, nextCostlyOf } from '../review/review.js';
import { activityOf } from '../store/activity.js';
import type { Parts } from '../store/parts.js';
import { reminderOf } from '../teaching/guide.js';
import { lessonOf } from '../teaching/newcomer.js';
import { endingOf } from './announcements.js';
import { dealName, modeName } from './names.js';
import { OFFERS, type Allows, type Message, type Offer } from './offers.js';

type Needs = Pick<Parts, 'inPlay' | 'interaction' | 'options' | 'stops' | 'wayBack' | 'pars'>;

const MOST_OFFERS = 3;

function outlookOf(parts: Needs): Phrase[] {
  const { notesVerdict, verdict } = parts.interaction;
  if (notesVerdict || !isIndicating(parts)) return [];
  return [phrase(verdict ? keyFor('outlook', verdict) : 'thinking')];
}

/** One tap back to the game that was left a moment ago. */
function wayBackOf(inPlay: Game, { sitting, game }: Left): Offer {
  const offer = { command: { type: 'resume', game: 'left' }, minor: true } as const;
  if (isSameSetup(game, inPlay))
    return { ...offer, label: 'backToMove', values: { count: game.moves.length } };
  const name = game.mode === inPlay.mode ? dealName(game, sitting.facts.day) : modeName(game.mode);
  return { ...offer, label: 'backToGame', values: { name } };
}

/** The best of those that are allowed. */
function offersOf({ inPlay, interaction }: Needs, allows: Allows): Offer[] {
  const { status, moves } = inPlay.game;
  const best = (count: number, ...offers: Offer[]): Offer[] =>
    offers.filter(({ command }) => allows(command)).slice(0, count);
  if (status === 'won') return best(3, OFFERS.nextGame, OFFERS.share, OFFERS.review);
  if (status === 'lost')
    return [
      ...best(1, OFFERS.extraRedeal),
      ...best(2, OFFERS.lastChance, OFFERS.review, OFFERS.tryAgain, OFFERS.nextGame),
    ];
  if (interaction.isHopeless)
    return moves.length ? best(2, OFFERS.lastChance, OFFERS.review) : best(1, OFFERS.nextGame);
  return status === 'stuck' ? best(2, OFFERS.redeal, OFFERS.review) : [];
}

/** Tells a player whose tab was left open overnight of the new daily. */
function newDailyOf(parts: Needs, allows: Allows): Message | undefined {
  const { day, won, onTable } = todayOf(parts);
  const isNews = day > parts.interaction.day && !won && !onTable && allows(OFFERS.daily.command);
  return isNews ? { phrases: [phrase('newDaily')], offers: [OFFERS.daily] } : undefined;
}

const finishOf = (parts: Needs): Message | undefined =>
  movesToFinish(parts).length ? { phrases: [phrase('canFinish')], offers: [OFFERS.finish] } : undefined;

/** An answer to the player comes first, then what the moment suggests, then the state of the game. */
function tableMessageOf(parts: Needs, allows: Allows): Message {
  const { inPlay, interaction, wayBack } = parts;
  const { note } = interaction;
  const suggestion = KINDS[kindOf(parts)].message?.(parts) ?? newDailyOf(parts, allows) ?? finishOf(parts);
  const answer = note && [...note, ...reminderOf(parts)];
  // A lost game's par is a part of its result.
  const par = suggestion || inPlay.sitting.over ? undefined : parOf(parts);
  const standing = [...endingOf(inPlay.sitting), ...(par?.phrases ?? [])];
  const phrases = [...outlookOf(parts), ...(answer ?? suggestion?.phrases ?? standing)];
  const usual = [...offersOf(parts, allows), ...((!note && par?.offers) || [])];
  const isEmpty = !phrases.length && !usual.length;
  const message = (isEmpty && lessonOf(parts)) || {
    phrases,
    offers: [...(suggestion?.offers ?? []), ...usual],
  };
  const back = wayBack.left && inPlay.game.status !== 'won' ? [wayBackOf(inPlay.game, wayBack.left)] : [];
  const offers = [...new Set([...message.offers, ...back])].filter(({ command }) => allows(command));
  return { ...message, offers: offers.slice(0, MOST_OFFERS) };
}

export function messageOf(parts: Needs, allows: Allows): Message {
  const activity = activityOf(parts);
  const { note = [] } = parts.interaction;
  switch (activity.kind) {
    case 'paused':
      return { phrases: [phrase('paused')], offers: parts.options.values.paused ? [] : [OFFERS.continue] };
    case 'held':
      return { phrases: [phrase('held')], offers: [OFFERS.cancel] };
    case 'thinking':
      return { phrases: [phrase('thinking')], offers: [OFFERS.cancel] };
    case 'reviewing':
      return { phrases: captionOf(activity.review), offers: nextCostlyOf(activity.review) };
    case 'choosing':
      return { phrases: note, offers: [OFFERS.cancel] };
    case 'playing':
    case 'menu':
      return tableMessageOf(parts, allows);
  }
}
