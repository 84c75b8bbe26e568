import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Widget } from '../widget.js';
import { boardView } from './board.js';
import { menuView } from './menu.js';
import { messageView } from './message.js';
import { statusView } from './status.js';
import { toolbarView } from './toolbar.js';
import { viewerView } from './viewer.js';

export function frameView(widget: Widget): TemplateResult {
  const { menu, options, taps, voice, words } = widget;
  const controls = !options.noControls;
  const page = controls && menu.page;
  const won = controls && widget.game.status === 'won' && !widget.viewer.open && !options.paused;
  const translated = Object.keys(words.strings).length > 0;
  const announcement = voice.takeAnnouncement();
  const dismissOffBoard = (event: Event): unknown =>
    (event.target as Element).closest('.cell,button') ?? taps.dismiss();
  return html`<canvas width="760" height="1" aria-hidden="true"></canvas>
    <div
      class="frame ${widget.setting('theme')}"
      part="frame"
      tabindex="-1"
      lang=${translated ? nothing : 'en'}
      dir=${translated ? nothing : 'ltr'}
      @click=${dismissOffBoard}
    >
      <div class="game" ?inert=${!!page}>
        ${controls ? statusView(widget) : nothing}
        <div class="stage" part="table">
          ${widget.fit.tried ? boardView(widget) : nothing}${won ? html`<p class="banner" part="banner">${words.say('wonBanner')}</p>` : nothing}
        </div>
        ${controls ? html`<div class="controls">${messageView(widget)}${widget.viewer.open ? viewerView(widget) : toolbarView(widget)}</div>` : nothing}
      </div>
      ${page ? menuView(widget, page) : nothing}
      <div class="unseen" role="status">${keyed(announcement, html`<p>${announcement.text}</p>`)}</div>
    </div>`;
}
