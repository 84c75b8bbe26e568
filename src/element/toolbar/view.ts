import { html, nothing, type TemplateResult } from 'lit';
import { REDEAL } from '../../engine/cards.js';
import { redealsLeft } from '../../engine/rules.js';
import { isPausedOrHeld } from '../../game/store/activity.js';
import type { Action } from '../../game/store/commands.js';
import type { StringKey } from '../../locales/en.js';
import { once, toolView, type Tool } from '../controls/buttons.js';
import type { Icon } from '../controls/icons.js';
import type { View } from '../view.js';

export function toolbarView({ state, words, send }: View): TemplateResult {
  const { game, actions, activity, hint } = state;

  const tool = (icon: Icon & StringKey, action: Action, more?: Partial<Tool>): unknown =>
    actions[action.type] === 'absent'
      ? nothing
      : toolView({
          icon,
          action: action.type,
          label: words.word(icon),
          enabled: actions[action.type] === 'enabled',
          onClick: () => send(action),
          ...more,
        });
  const costly = (icon: Icon & StringKey, action: Action, more?: Partial<Tool>): unknown =>
    tool(icon, action, { ...more, onClick: once(() => send(action)) });

  const count = redealsLeft(game);
  const redeal = {
    urgent: game.status === 'stuck' || hint?.move === REDEAL,
    badge: count < Infinity ? words.figure(count) : '∞',
    title: words.say(count < Infinity ? 'redealsLeft' : 'redealsUnlimited', { count }),
  };
  const menu: Tool = {
    icon: 'menu',
    label: words.word('menu'),
    enabled: !isPausedOrHeld(activity),
    onClick: () => send({ type: 'menu' }),
  };
  return html`<div class="toolbar" part="toolbar">
    ${tool('undo', { type: 'undo' }, { repeats: true })} ${tool('redo', { type: 'redo' }, { repeats: true })}
    ${tool('hint', { type: 'hint' })} ${costly('redeal', { type: 'redeal' }, redeal)}
    ${tool('replayDeal', { type: 'replay' })} ${costly('newDeal', { type: 'new-deal' })} ${toolView(menu)}
  </div>`;
}
