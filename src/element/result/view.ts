// The result of a game that has ended. Its next steps are the offers in the message below.
import { html, type TemplateResult } from 'lit';
import type { Result } from '../../game/stats/result.js';
import { formatTime } from '../../locales/words.js';
import { iconButtonView } from '../controls/buttons.js';
import { figuresView } from '../controls/figures.js';
import { names } from '../controls/names.js';
import { text, textsView } from '../controls/text.js';
import { offersView } from '../message/view.js';
import type { View } from '../view.js';

export function resultView(view: View, { rounds, hints, undos, news, offers }: Result): TemplateResult {
  const { state, words, send } = view;
  const { word, say } = words;
  const { status, score, moves, total } = state.game;
  const bannerPart = names({ banner: status === 'won' });
  const roundView = (home: number, index: number): TemplateResult =>
    html`<div>
      <dt ${text(word('roundNumber', { count: index + 1 }))}></dt>
      <dd>
        <span ${text(words.figure(`${home}/${total}`))}></span
        ><progress aria-hidden="true" max=${total} value=${home}></progress>
      </dd>
    </div>`;
  return html`<div class="result" part="result" role="group" tabindex="0" aria-label=${say('result')}>
    <h2 part=${bannerPart} ${text(word(status === 'won' ? 'wonBanner' : 'lostBanner'))}></h2>
    ${iconButtonView('close', say('close'), () => send({ type: 'cancel' }))}
    <dl>
      ${figuresView(words, [
        [word('score'), score],
        [word('moves'), moves.length],
        [word('time'), formatTime(state.clock.elapsedMs)],
        [word('hints'), hints],
        [word('undos'), undos],
      ])}
    </dl>
    <dl class="by-round">${rounds.map(roundView)}</dl>
    <p ?hidden=${!news.length}>${textsView(words.wordAll(news))}</p>
    ${offersView(view, offers)}
  </div>`;
}
