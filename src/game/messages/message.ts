// The line under the board, with the next steps that it offers.
import { isSameSetup, type Game } from '../../engine/game.js';
import { keyFor, phrase, type Phrase } from '../../locales/phrase.js';
import { endingOf } from './announcements.js';
import { guideOf, reminderOf } from '../teaching/guide.js';
import { isIndicating, parOf } from '../coach/hints.js';
import { movesToFinish } from '../play/moves.js';
import { dealName, modeName } from './names.js';
import { lessonOf } from '../teaching/newcomer.js';
import {
  CALENDAR,
  CANCEL,
  CONTINUE,
  DAILY,
  EXTRA_REDEAL,
  FINISH,
  LAST_CHANCE,
  NEXT_GAME,
  REDEAL,
  REVIEW,
  SHARE,
  TRY_AGAIN,
  type Allows,
  type Message,
  type Offer,
} from './offers.js';
import type { Parts } from '../store/parts.js';
import { captionOf, nextCostlyOf } from '../review/review.js';
import { dailyNews, todayOf } from '../dealing/today.js';
import type { Left } from '../keeping/way-back.js';

type Needs = Pick<Parts, 'player' | 'interaction' | 'options' | 'wayBack' | 'pars'>;

const MOST_OFFERS = 3;

function outlookOf(parts: Needs): Phrase[] {
  const { notesVerdict, verdict } = parts.interaction;
  if (notesVerdict || !isIndicating(parts)) return [];
  return [phrase(verdict ? keyFor('outlook', verdict) : 'thinking')];
}

/** One tap back to the game that was left a moment ago. */
function wayBackOf(inPlay: Game, { session, game }: Left): Offer {
  const offer = { command: { type: 'resume', game: 'left' }, minor: true } as const;
  if (isSameSetup(game, inPlay))
    return { ...offer, label: 'backToMove', values: { count: game.moves.length } };
  const name = game.mode === inPlay.mode ? dealName(game, session.facts.day) : modeName(game.mode);
  return { ...offer, label: 'backToGame', values: { name } };
}

/** The best of those that are allowed. */
function offersOf({ player, interaction }: Needs, allows: Allows): Offer[] {
  const { status, moves } = player.game;
  const best = (count: number, ...offers: Offer[]): Offer[] =>
    offers.filter(({ command }) => allows(command)).slice(0, count);
  if (status === 'won') return best(3, NEXT_GAME, SHARE, REVIEW);
  if (status === 'lost')
    return [...best(1, EXTRA_REDEAL), ...best(2, LAST_CHANCE, REVIEW, TRY_AGAIN, NEXT_GAME)];
  if (interaction.isHopeless) return moves.length ? best(2, LAST_CHANCE, REVIEW) : best(1, NEXT_GAME);
  return status === 'stuck' ? best(1, REDEAL) : [];
}

/** For a tab that was left open overnight, and for a player who has just come for the daily. */
function dailyMessageOf(parts: Needs, allows: Allows): Message | undefined {
  const { player, interaction } = parts;
  const { day, won, onTable } = todayOf(parts);
  if (day > interaction.day && !won && !onTable && allows(DAILY.command))
    return { phrases: [phrase('newDaily')], offers: [DAILY] };
  return interaction.cameForDaily && onTable
    ? { phrases: dailyNews(player.library), offers: [CALENDAR] }
    : undefined;
}

const finishOf = (parts: Needs): Message | undefined =>
  movesToFinish(parts).length ? { phrases: [phrase('canFinish')], offers: [FINISH] } : undefined;

/** An answer to the player comes first, then what the moment suggests, then the state of the game. */
function tableMessageOf(parts: Needs, allows: Allows): Message {
  const { player, interaction, wayBack } = parts;
  const { note } = interaction;
  const suggestion = guideOf(parts) ?? dailyMessageOf(parts, allows) ?? finishOf(parts);
  const answer = note && [...note, ...reminderOf(parts)];
  // A lost game's par is a part of its result.
  const par = suggestion || player.session.over ? undefined : parOf(parts);
  const standing = [...endingOf(player.session), ...(par?.phrases ?? [])];
  const phrases = [...outlookOf(parts), ...(answer ?? suggestion?.phrases ?? standing)];
  const usual = [...offersOf(parts, allows), ...((!note && par?.offers) || [])];
  const isEmpty = !phrases.length && !usual.length;
  const message = (isEmpty && lessonOf(parts)) || {
    phrases,
    offers: [...(suggestion?.offers ?? []), ...usual],
  };
  const back = wayBack.left && player.game.status !== 'won' ? [wayBackOf(player.game, wayBack.left)] : [];
  const offers = [...new Set([...message.offers, ...back])].filter(({ command }) => allows(command));
  return { ...message, offers: offers.slice(0, MOST_OFFERS) };
}

export function messageOf(parts: Needs, allows: Allows): Message {
  const { activity, note = [] } = parts.interaction;
  switch (activity.kind) {
    case 'paused':
      return { phrases: [phrase('paused')], offers: parts.options.values.paused ? [] : [CONTINUE] };
    case 'held':
      return { phrases: [phrase('held')], offers: [CANCEL] };
    case 'thinking':
      return { phrases: [phrase('thinking')], offers: [CANCEL] };
    case 'reviewing':
      return { phrases: captionOf(activity.review), offers: nextCostlyOf(activity.review) };
    case 'choosing':
      return { phrases: note, offers: [CANCEL] };
    case 'playing':
    case 'menu':
      return tableMessageOf(parts, allows);
  }
}
