import { html, type TemplateResult } from 'lit';
import { MODES, type Mode } from '../../engine/modes.js';
import { PAGES, type Page } from '../controllers/menu.js';
import type { Widget } from '../widget.js';
import { helpView, redealRule } from './help.js';
import { iconView } from './icons.js';

function gameView(widget: Widget): TemplateResult {
  const { game, menu, words } = widget;
  const { say } = words;
  // Not a form: a sandboxed frame may not submit one.
  const submit = (): void => menu.typeDeal((widget.find('input') as HTMLInputElement).value);
  const submitOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    event.stopPropagation();
    submit();
  };
  return html`<label class="field">
      ${say('mode')}
      <select
        @change=${(event: Event): void => menu.chooseMode((event.target as HTMLSelectElement).value as Mode)}
      >
        ${MODES.map(
          (mode) =>
            html`<option value=${mode} .selected=${mode === game.mode}>${words.name('mode', mode)}</option>`,
        )}
      </select>
    </label>
    <p class="aside">${redealRule(widget)}</p>
    <div class="field">
      <label for="deal">${say('dealNumber')}</label>
      <input
        id="deal"
        inputmode="numeric"
        autocomplete="off"
        placeholder=${game.deal}
        aria-invalid=${menu.badDeal}
        aria-describedby="bad-deal"
        @keydown=${submitOnEnter}
      />
      <button type="button" class="button primary" part="button" @click=${submit}>${say('play')}</button>
    </div>
    <p id="bad-deal" class="aside" role="alert">${menu.badDeal ? say('badDeal') : ''}</p>`;
}

const VIEWS: Record<Page, (widget: Widget) => TemplateResult> = { game: gameView, help: helpView };

export function menuView(widget: Widget, page: Page): TemplateResult {
  const { menu, words } = widget;
  const { say } = words;
  return html`<div class="scrim" @click=${menu.close}></div>
    <div class="menu" part="menu" role="dialog" tabindex="-1" aria-label=${say('menu')}>
      <div class="tabs">
        ${PAGES.map(
          (each) =>
            html`<button type="button" aria-current=${each === page} @click=${(): void => menu.open(each)}>
              ${say(each)}
            </button>`,
        )}
        <button type="button" aria-label=${say('close')} @click=${menu.close}>${iconView('close')}</button>
      </div>
      <div class="page" role="group" tabindex="0" aria-label=${say(page)}>${VIEWS[page](widget)}</div>
    </div>`;
}
