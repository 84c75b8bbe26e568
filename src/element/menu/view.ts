// The one menu, which holds all that is rarely used.
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { MENU_TABS, type MenuPage, type MenuTab } from '../../game/store/overlay.js';
import { iconButtonView } from '../controls/buttons.js';
import { iconView } from '../controls/icons.js';
import { text } from '../controls/text.js';
import type { View } from '../view.js';
import { copyPage } from './copy-page.js';
import { dailyPage } from './daily-page.js';
import { gamePage } from './game-page.js';
import { helpPage } from './help-page.js';
import { modePage } from './mode-page.js';
import { puzzlesPage } from './puzzles-page.js';
import { settingsPage } from './settings-page.js';
import { statsPage } from './stats-page.js';
import { keepTabInside } from './tab-ring.js';

const PAGE_VIEWS: Record<MenuPage, (view: View) => unknown> = {
  game: gamePage,
  mode: modePage,
  puzzles: puzzlesPage,
  daily: dailyPage,
  share: (view) => copyPage(view, 'copyThis'),
  export: (view) => copyPage(view, 'copyExport'),
  settings: settingsPage,
  stats: statsPage,
  help: helpPage,
};

export function menuView(view: View, page: MenuPage): TemplateResult {
  const { words, send } = view;
  const { say } = words;
  const close = (): void => send({ type: 'cancel' });
  const currentTab = MENU_TABS.find((each) => each === page) ?? 'game';
  const tab = (each: MenuTab): TemplateResult =>
    html`<button
      type="button"
      class="tile"
      part="${each === 'game' ? '' : each}"
      aria-current=${each === currentTab}
      @click=${(): void => send({ type: each === 'game' ? 'menu' : each })}
    >
      ${iconView(each === 'game' ? 'newDeal' : each)}<span ${text(words.word(each))}></span>
    </button>`;
  return html`<div class="scrim" @click=${close}></div>
    <div
      class="menu"
      part="menu"
      role="dialog"
      tabindex="-1"
      aria-label=${say('menu')}
      @keydown=${keepTabInside}
    >
      <div class="tabs">
        ${MENU_TABS.filter((each) => each === 'game' || view.state.actions[each] !== 'absent').map(tab)}
        ${iconButtonView('close', say('close'), close)}
      </div>
      ${keyed(page, html`<div class="page" role="group" tabindex="0" aria-label=${say(page === 'puzzles' ? 'modePuzzle' : page)}>${PAGE_VIEWS[page](view)}</div>`)}
    </div>`;
}
