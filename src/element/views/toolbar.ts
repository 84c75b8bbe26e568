import { html, nothing, type TemplateResult } from 'lit';
import { REDEAL } from '../../engine/cards.js';
import { redealsLeft } from '../../engine/rules.js';
import type { Widget } from '../widget.js';
import { once, toolView } from './parts.js';

export function toolbarView(widget: Widget): TemplateResult {
  const { game, coach, hinter, menu, words } = widget;
  const { started } = widget.table.session;
  const count = redealsLeft(game);
  const redeal = {
    urgent: game.status === 'stuck' || hinter.shown?.move === REDEAL,
    badge: count < Infinity ? count : '∞',
    title: words.say(count < Infinity ? 'redealsLeft' : 'redealsUnlimited', { count }),
  };
  return html`<div class="toolbar" part="toolbar">
    ${toolView(widget, 'undo', widget.canUndo, widget.undo)}
    ${toolView(widget, 'redo', widget.canRedo, widget.redo)}
    ${coach.enabled ? toolView(widget, 'hint', hinter.available, hinter.show) : nothing}
    ${toolView(widget, 'redeal', widget.canRedeal, once(widget.redeal), redeal)}
    ${toolView(widget, 'replayDeal', started, () => started && widget.replayDeal())}
    ${toolView(widget, 'newDeal', true, once(widget.newDeal))}
    ${toolView(widget, 'menu', true, () => menu.open('game'))}
  </div>`;
}
