// The part of the result's card that shows a round's targets, and the praise that they earn.
import { html, nothing, type TemplateResult } from 'lit';
import { TARGET_COUNT } from '../../game/coach/targets.js';
import type { Result } from '../../game/stats/result.js';
import type { StringKey } from '../../locales/en.js';
import { text } from '../controls/text.js';
import { meterView } from '../meter/view.js';
import type { View } from '../view.js';

export const PRAISES: readonly StringKey[] = ['targetsSome', 'targetsAll', 'targetsBeaten'];

/** Each praise lies unseen in the targets' place, so that the card is as tall before they arrive as after. */
const reserveView = ({ words }: View): TemplateResult[] =>
  PRAISES.map(
    (key) =>
      html`<p
        class="reserve"
        ${text(words.word(key, { count: TARGET_COUNT - 1, total: TARGET_COUNT }))}
      ></p>`,
  );

export function targetsView(view: View, { hasLateTargets }: Result): unknown {
  const { state, words } = view;
  const { message, progress } = state;
  if (!progress && !hasLateTargets) return nothing;
  const praise = message.phrases.find(({ key }) => PRAISES.includes(key));
  return html`<div class="targets">
    ${hasLateTargets ? reserveView(view) : nothing}
    <div>
      ${progress ? meterView(words, progress) : nothing}
      ${praise ? html`<p class="praise" ${text(words.word(praise.key, praise.values))}></p>` : nothing}
    </div>
  </div>`;
}
