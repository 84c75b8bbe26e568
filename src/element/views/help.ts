import { html, type TemplateResult } from 'lit';
import { RULES } from '../../engine/modes.js';
import type { StringKey } from '../strings.js';
import type { Widget } from '../widget.js';

/** How redeals work in the mode in play. */
export function redealRule({ game, words }: Widget): string {
  const { redeals: count, early } = RULES[game.mode];
  const limited = early ? 'helpRedealEarly' : 'helpRedealStuck';
  return words.say(count ? (count < Infinity ? limited : 'helpRedealUnlimited') : 'helpNoRedeal', { count });
}

export function helpView(widget: Widget): TemplateResult {
  const { redeals, anchored, aceGaps } = RULES[widget.game.mode];
  const say = (key: StringKey): string => widget.words.say(key, { line: widget.voice.line });
  return html`<ul>
    <li>${say('helpGoal')}</li>
    <li>${say('helpGap')}</li>
    <li>${say(anchored ? 'helpTwoAnchored' : 'helpTwo')}</li>
    <li>${redealRule(widget)} ${redeals ? say(aceGaps ? 'helpKeepsAces' : 'helpKeeps') : ''}</li>
    <li>${say('helpControls')}</li>
  </ul>`;
}
