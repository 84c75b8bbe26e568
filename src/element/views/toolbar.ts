import { html, nothing, type TemplateResult } from 'lit';
import { REDEAL } from '../../engine/cards.js';
import { redealsLeft } from '../../engine/rules.js';
import type { Widget } from '../widget.js';
import { iconView, type Icon } from './icons.js';
import { names, once } from './parts.js';

export function toolbarView(widget: Widget): TemplateResult {
  const { game, hinter, menu, options, words } = widget;
  const { say } = words;
  const left = redealsLeft(game);
  const urgent = game.status === 'stuck' || hinter.shown?.move === REDEAL;
  const redeals = left < Infinity ? say('redealsLeft', { count: left }) : say('redealsUnlimited');

  // `aria-disabled` rather than `disabled`, which would drop the focus of a button that has just been used.
  const tool = (name: Icon, enabled: boolean, action: (event: MouseEvent) => unknown): TemplateResult =>
    html`<button
      type="button"
      class=${names({ tool: true, urgent: name === 'redeal' && urgent, busy: name === 'hint' && hinter.busy })}
      part="button"
      data-action=${name}
      data-left=${name === 'redeal' ? (left < Infinity ? left : '∞') : nothing}
      aria-label=${say(name)}
      aria-disabled=${!enabled || !!options.paused}
      aria-haspopup=${name === 'menu' ? 'dialog' : nothing}
      title=${name === 'redeal' ? redeals : say(name)}
      @click=${(event: MouseEvent): unknown => options.paused || action(event)}
    >
      ${iconView(name)}<span>${say(name)}</span>
    </button>`;

  const { started } = widget.table.session;
  return html`<div class="toolbar" part="toolbar">
    ${tool('undo', widget.canUndo, widget.undo)} ${tool('redo', widget.canRedo, widget.redo)}
    ${hinter.enabled ? tool('hint', hinter.available, hinter.show) : nothing}
    ${tool('redeal', widget.canRedeal, once(widget.redeal))}
    ${tool('replayDeal', started, () => started && widget.replayDeal())}
    ${tool('newDeal', true, once(widget.newDeal))} ${tool('menu', true, () => menu.open('game'))}
  </div>`;
}
