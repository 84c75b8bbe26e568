// The line under the board, with the next steps that it offers.
import { isSameSetup, type Game } from '../../engine/game.js';
import { keyFor, phrase, type Phrase } from '../../locales/phrase.js';
import { rivalAtEndOf } from '../challenge/rival.js';
import { isIndicating } from '../coach/indicator.js';
import { praiseOf } from '../coach/progress.js';
import { kindOf, KINDS } from '../dealing/kinds.js';
import { todayOf } from '../dealing/today.js';
import type { Left } from '../keeping/way-back.js';
import { movesToFinish } from '../play/moves.js';
import { hasJustRedealt } from '../play/rounds.js';
import { goalOf } from '../puzzles/course.js';
import { captionOf, nextCostlyOf, type Review } from '../review/review.js';
import { hasResult } from '../stats/result.js';
import { activityOf } from '../store/activity.js';
import type { Parts } from '../store/parts.js';
import { reminderOf } from '../teaching/guide.js';
import { LEARN, lessonOf } from '../teaching/newcomer.js';
import { endingOf } from './endings.js';
import { dealName, modeName } from './names.js';
import { nextStepsOf, parLineOf } from './next-steps.js';
import { OFFERS, type Allows, type Message, type Offer } from './offers.js';

type Needs = Pick<Parts, 'inPlay' | 'interaction' | 'options' | 'stops' | 'wayBack' | 'targets'>;

/** The way back comes on top of these, and on a card an extra redeal does too. */
const MOST_OFFERS = 2;
const MOST_OFFERS_ON_A_CARD = 5;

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

/** Tells a player whose tab was left open overnight of the new daily. */
function newDailyOf(parts: Needs, allows: Allows): Message | undefined {
  const { day, won, onTable } = todayOf(parts);
  const isNews = day > parts.interaction.day && !won && !onTable && allows(OFFERS.daily.command);
  return isNews ? { phrases: [phrase('newDaily')], offers: [OFFERS.daily] } : undefined;
}

const finishOf = (parts: Needs): Message | undefined =>
  movesToFinish(parts).length ? { phrases: [phrase('canFinish')], offers: [OFFERS.finish] } : undefined;

/** A newcomer's lesson fills a line that has nothing else to say, and stays beside a heading or the answer to a wrong tap. */
function withLesson(parts: Needs, heading: readonly Phrase[], message: Message): Message {
  const isFree = !message.offers.length && (!message.phrases.length || parts.interaction.isMistaken);
  const lesson = isFree ? lessonOf(parts) : undefined;
  const phrases = [...heading, ...message.phrases];
  if (!lesson) return { ...message, phrases };
  return phrases.length ? { phrases: [...phrases, ...lesson.phrases], offers: [LEARN] } : lesson;
}

/** An answer to the player comes first, then the host's line, then what the moment suggests, then the state of the game. */
function tableMessageOf(parts: Needs, allows: Allows): Message {
  const { inPlay, interaction, wayBack } = parts;
  const { note, notice } = interaction;
  const kind = KINDS[kindOf(parts)];
  const suggestion = inPlay.sitting.isResigned
    ? undefined
    : (kind.message?.(parts) ?? goalOf(parts) ?? newDailyOf(parts, allows) ?? finishOf(parts));
  const answer = note ? [...note, ...reminderOf(parts)] : notice && [notice];
  // Beside a friend's result, praise for the targets would read as a verdict on the challenge.
  const praise = rivalAtEndOf(parts) ? [] : praiseOf(parts);
  const standing = [...endingOf(parts), ...praise];
  const heading = (!answer && inPlay.sitting.outcome === 'playing' && kind.heading?.(parts)) || [];
  const { phrases, offers } = withLesson(parts, heading, {
    phrases: [...outlookOf(parts), ...(answer ?? suggestion?.phrases ?? standing)],
    offers: [...(suggestion?.offers ?? []), ...nextStepsOf(parts)].filter(({ command }) => allows(command)),
  });
  const back = wayBack.left && inPlay.game.status !== 'won' ? [wayBackOf(inPlay.game, wayBack.left)] : [];
  const most = hasResult(parts)
    ? MOST_OFFERS_ON_A_CARD + Number(offers.includes(OFFERS.extraRedeal))
    : MOST_OFFERS;
  const allowed = [...[...new Set(offers)].slice(0, most), ...back].filter(({ command }) => allows(command));
  return { phrases, offers: allowed };
}

/** From the game's own review the player may go on to the computer's line, and from that to another try. */
function reviewOffersOf(parts: Needs, review: Review, allows: Allows): Offer[] {
  if (review.foreignGame) return [];
  const onward = review.about ? [OFFERS.retryRound] : nextCostlyOf(review);
  const parLine = review.chance && hasJustRedealt(parts.inPlay.sitting) ? parLineOf(parts) : [];
  return [...onward, ...parLine].filter(({ command }) => allows(command));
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
      return { phrases: captionOf(activity.review), offers: reviewOffersOf(parts, activity.review, allows) };
    case 'choosing':
      return { phrases: note, offers: [OFFERS.cancel] };
    case 'playing':
    case 'menu':
      return tableMessageOf(parts, allows);
  }
}
