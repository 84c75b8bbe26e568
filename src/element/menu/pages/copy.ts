import { html, type TemplateResult } from 'lit';
import type { StringKey } from '../../../locales/en.js';
import { text } from '../../controls/text.js';
import type { View } from '../../view.js';

/** For where the browser may not share, copy or download a text itself. */
export function copyPage({ state: { activity }, words }: View, label: StringKey): TemplateResult {
  const selectAll = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
  return html`<label for="shared" ${text(words.word(label))}></label>
    <textarea
      id="shared"
      readonly
      rows="6"
      .value=${(activity.kind === 'menu' && activity.text) || ''}
      @focus=${selectAll}
    ></textarea>`;
}
