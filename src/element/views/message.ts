// The line under the board, with the next steps that it offers.
import { html, type TemplateResult } from 'lit';
import type { StringKey } from '../strings.js';
import type { Widget } from '../widget.js';
import { once } from './toolbar.js';

export type Offer = [label: StringKey, action: () => unknown];

function offersOf(widget: Widget): Offer[] {
  const { game, taps, options } = widget;
  if (options.paused) return [];
  if (taps.choice) return [['cancel', taps.dismiss]];
  if (game.status === 'stuck') return [['redealNow', widget.redeal]];
  if (game.status === 'won') return [['playAgain', widget.newDeal]];
  if (game.status === 'lost') {
    return [
      ['tryAgain', widget.replayDeal],
      ['playAgain', widget.newDeal],
    ];
  }
  return [];
}

export const buttonView = ({ words }: Widget, [label, action]: Offer, primary = false): TemplateResult =>
  html`<button
    type="button"
    class=${primary ? 'button primary' : 'button'}
    part="button"
    @click=${once(action)}
  >
    ${words.say(label)}
  </button>`;

export function messageView(widget: Widget): TemplateResult {
  const { game, hinter, options, voice, words } = widget;
  const text = options.paused ? words.say('paused') : hinter.busy ? words.say('thinking') : voice.message;
  return html`<div class="message ${game.status}" part="message">
    <p dir="auto">${text}</p>
    <div class="offers">${offersOf(widget).map((offer, index) => buttonView(widget, offer, !index))}</div>
  </div>`;
}
