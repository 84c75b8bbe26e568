import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { PAGES, type Page } from '../controllers/menu.js';
import type { Widget } from '../widget.js';
import { gamePage } from './game-page.js';
import { helpPage } from './help-page.js';
import { iconView } from './icons.js';
import { settingView } from './parts.js';
import { statsPage } from './stats-page.js';

/** Where the host has set the hints or the theme, they are not the player's to change. */
function settingsPage(widget: Widget): unknown {
  const { options, coach } = widget;
  const fixed: Record<string, unknown> = {
    hints: options.hints,
    theme: options.theme,
    outlook: !coach.enabled,
  };
  return (['hints', 'outlook', 'orientation', 'theme', 'fourColours', 'sound'] as const).map((name) =>
    fixed[name] ? '' : settingView(widget, name),
  );
}

const VIEWS: Record<Page, (widget: Widget) => unknown> = {
  game: gamePage,
  settings: settingsPage,
  stats: statsPage,
  help: helpPage,
};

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
      ${keyed(page, html`<div class="page" role="group" tabindex="0" aria-label=${say(page)}>${VIEWS[page](widget)}</div>`)}
    </div>`;
}
