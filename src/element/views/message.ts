// The line under the board, with the next steps that it offers.
import { html, type TemplateResult } from 'lit';
import { share } from '../controllers/share.js';
import type { StringKey } from '../strings.js';
import type { Widget } from '../widget.js';
import { buttonView, once } from './parts.js';

type Offer = [label: StringKey, action: () => unknown];

const LESSONS = ['lessonGap', 'lessonGoal', 'lessonKing'] as const;
const MOVES_PER_LESSON = 2;

/** A player's first game is taught as it goes, a line every other move. */
function lessonFor(widget: Widget): StringKey | undefined {
  const { table, game } = widget;
  const lesson = LESSONS[Math.floor(game.moves.length / MOVES_PER_LESSON)];
  if (!lesson || widget.setting('taught')) return undefined;
  const played = Object.values(table.stats).reduce(
    (sum, each) => sum + ('played' in each ? each.played : 0),
    0,
  );
  return played > Number(table.session.started) ? undefined : lesson;
}

function contentOf(widget: Widget): [text: string, ...offers: Offer[]] {
  const { coach, game, options, taps, viewer, voice, words } = widget;
  const { message } = voice;
  const next: Offer = ['playAgain', widget.newDeal];
  const back: Offer = ['lastChance', coach.backToLastChance];
  const review: Offer[] = coach.enabled ? [['review', coach.review]] : [];
  if (options.paused) return [words.say('paused')];
  if (coach.busy) return [words.say('thinking'), ['cancel', widget.interrupt]];
  if (viewer.open) return [message];
  if (taps.choice) return [message, ['cancel', taps.dismiss]];
  if (game.status === 'won') return [message, next, ['share', () => share(widget)], ...review];
  if (game.status === 'lost')
    return coach.enabled ? [message, back, ...review] : [message, ['tryAgain', widget.replayDeal], next];

  const { verdict } = coach;
  const outlook = coach.indicating ? (verdict ? words.name('outlook', verdict) : words.say('thinking')) : '';
  // A hint already tells the verdict.
  const text = widget.hinter.shown ? message : `${outlook} ${message}`.trim();
  if (verdict === 'unwinnable') return [text, back];
  if (game.status === 'stuck') return [text, ['redealNow', widget.redeal]];
  const lesson = !text && lessonFor(widget);
  return lesson
    ? [words.say(lesson, { line: voice.line }), ['gotIt', () => widget.choose('taught', true)]]
    : [text];
}

export function messageView(widget: Widget): TemplateResult {
  const [text, ...offers] = contentOf(widget);
  return html`<div class="message ${widget.game.status}" part="message">
    <p dir="auto">${text}</p>
    <div class="offers">
      ${offers.map(([label, action], index) => buttonView(widget.words.say(label), once(action), !index && label !== 'gotIt' && label !== 'cancel'))}
    </div>
  </div>`;
}
