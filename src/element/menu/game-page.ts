// The menu's first page: which game to play.
import { html, nothing, type TemplateResult } from 'lit';
import type { Action, ActionName } from '../../game/store/commands.js';
import type { StringKey } from '../../locales/en.js';
import { keyFor } from '../../locales/phrase.js';
import { buttonView } from '../controls/buttons.js';
import { priceText } from '../controls/price.js';
import { iconView, type Icon } from '../controls/icons.js';
import { text } from '../controls/text.js';
import { isComposing } from '../frame/key-fence.js';
import type { View } from '../view.js';
import { choicesView } from './fields.js';
import { aboutMode } from './mode-page.js';
import { asideView, tileView } from './pieces.js';
import { unfinishedView } from './unfinished.js';

/** Not a form: a sandboxed frame may not submit one. */
function dealNumberView({ state, words, send }: View): TemplateResult {
  const { activity, game } = state;
  const badDeal = activity.kind === 'menu' && !!activity.badDeal;
  const submit = ({ target }: Event): void =>
    send({ type: 'deal-number', text: (target as Element).closest('.field')!.querySelector('input')!.value });
  const submitOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || isComposing(event)) return;
    event.preventDefault();
    submit(event);
  };
  return html`<div class="field">
      <label for="deal" ${text(words.word('dealNumber'))}></label>
      <input
        id="deal"
        inputmode="numeric"
        autocomplete="off"
        placeholder=${game.deal}
        aria-invalid=${badDeal}
        aria-describedby="bad-deal"
        @keydown=${submitOnEnter}
      />
      ${buttonView(words.word('play'), submit, 'deal-number')}
    </div>
    <p id="bad-deal" role="alert" ${text(badDeal ? words.word('badDeal') : '')}></p>`;
}

const modeView = ({ state, words, send }: View): TemplateResult =>
  html`<div class="field">
    <span id="mode-label" ${text(words.word('mode'))}></span>
    <button
      type="button"
      id="mode"
      class="button"
      part="button mode"
      aria-labelledby="mode-label mode"
      @click=${(): void => send({ type: 'menu', choice: 'mode' })}
    >
      <span ${text(words.word(keyFor('mode', state.game.mode)))}></span>${iconView('forward')}
    </button>
  </div>`;

export function gamePage(view: View): TemplateResult {
  const { state, words, send } = view;
  const { word } = words;
  const streak = state.menu!.daily?.streak;
  const entry = (icon: Icon, label: StringKey, action: Action): unknown =>
    state.actions[action.type] === 'enabled'
      ? tileView(icon, word(label), () => send(action), action.type, priceText(view, action))
      : nothing;
  const has = (name: ActionName): boolean => state.actions[name] !== 'absent';

  return html`${has('mode') ? modeView(view) : nothing}${asideView(aboutMode(words, state.game.mode))}
    ${has('new-deal') || has('mode') ? choicesView(view, 'difficulty') : nothing}
    ${has('new-deal') ? buttonView(word('newDeal'), () => send({ type: 'new-deal' }), 'new-deal', true) : nothing}
    <div class="entries">
      ${entry('daily', 'daily', { type: 'daily' })}
      ${has('daily') ? tileView('calendar', word('calendar'), () => send({ type: 'calendar' }), 'calendar') : nothing}
      ${entry('share', 'share', { type: 'share' })}${entry('play', 'watch', { type: 'watch' })}
      ${entry('undo', 'lastChance', { type: 'last-chance' })}${entry('pause', 'pause', { type: 'pause' })}
    </div>
    ${streak ? asideView(word('dailyStreak', { count: streak })) : nothing}
    ${has('deal-number') ? dealNumberView(view) : nothing} ${has('resume') ? unfinishedView(view) : nothing}`;
}
