import { html, type TemplateResult } from 'lit';
import { RULES } from '../../engine/modes.js';
import type { StringKey } from '../strings.js';
import type { Widget } from '../widget.js';

/** How redeals work in the mode in play. */
function redealRule({ game, words }: Widget): string {
  const { redeals: count, early } = RULES[game.mode];
  const limited = early ? 'helpRedealEarly' : 'helpRedealStuck';
  return words.say(count ? (count < Infinity ? limited : 'helpRedealUnlimited') : 'helpNoRedeal', { count });
}

/** What sets the mode in play apart. */
export function modeRules(widget: Widget): string[] {
  const { redeals, anchored, aceGaps } = RULES[widget.game.mode];
  const { say } = widget.words;
  const keeps = redeals ? say(aceGaps ? 'helpKeepsAces' : 'helpKeeps') : '';
  return [
    say(anchored ? 'helpTwoAnchored' : 'helpTwo', { line: widget.voice.line }),
    `${redealRule(widget)} ${keeps}`,
  ];
}

export function helpPage(widget: Widget): TemplateResult {
  const say = (key: StringKey): string => widget.words.say(key, { line: widget.voice.line });
  const list = (...texts: string[]): TemplateResult =>
    html`<ul>
      ${texts.map((text) => html`<li>${text}</li>`)}
    </ul>`;
  return html`${list(say('helpGoal'), say('helpGap'), ...modeRules(widget), say('helpControls'))}
    <h2>${say('tips')}</h2>
    ${list(...(['tipSuit', 'tipKings', 'tipChains', 'tipOdds', 'tipNames'] as const).map(say))}`;
}
