// Small pieces that several views use.
import { html, nothing, type TemplateResult } from 'lit';
import { CHOICES, type Settings } from '../../state/settings.js';
import type { Widget } from '../widget.js';
import { iconView, type Icon } from './icons.js';

/** The names whose values are true. */
export const names = (flags: Record<string, unknown>): string =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');

/** For what costs something each time: the second half of a double click does nothing. */
export const once =
  (action: () => unknown) =>
  (event: MouseEvent): unknown =>
    event.detail > 1 || action();

export const buttonView = (
  label: string,
  action: (event: MouseEvent) => unknown,
  primary = false,
): TemplateResult =>
  html`<button type="button" class=${names({ button: true, primary })} part="button" @click=${action}>
    ${label}
  </button>`;

/** `aria-disabled` rather than `disabled`, which would drop the focus of a button that has just been used. */
export function toolView(
  { options, words }: Widget,
  name: Icon,
  enabled: boolean,
  action: (event: MouseEvent) => unknown,
  { urgent, badge, title }: { urgent?: boolean; badge?: string | number; title?: string } = {},
): TemplateResult {
  return html`<button
    type="button"
    class=${names({ tool: true, urgent })}
    part="button"
    data-action=${name}
    data-left=${badge ?? nothing}
    aria-label=${words.say(name)}
    aria-disabled=${!enabled || !!options.paused}
    title=${title ?? nothing}
    @click=${(event: MouseEvent): unknown => options.paused || action(event)}
  >
    ${iconView(name)}<span>${words.say(name)}</span>
  </button>`;
}

export const figuresView = (figures: unknown[][]): TemplateResult[] =>
  figures.map(
    ([name, value]) =>
      html`<div>
        <dt>${name}</dt>
        <dd>${value}</dd>
      </div>`,
  );

/** A check box or a list, whichever suits the setting's choices. */
export function settingView(widget: Widget, name: Exclude<keyof Settings, 'taught'>): TemplateResult {
  const { words } = widget;
  const now = name === 'mode' ? widget.game.mode : widget.setting(name);
  const change = ({ target }: Event): void => {
    const { checked, value } = target as HTMLInputElement;
    widget.choose(name, (checked ?? value) as Settings[typeof name]);
  };
  return html`<label class="field">
    ${words.say(name)}
    ${
      typeof now === 'boolean'
        ? html`<input type="checkbox" .checked=${now} @change=${change} />`
        : html`<select @change=${change}>
            ${(CHOICES[name] as readonly string[]).map(
              (value) =>
                html`<option value=${value} .selected=${value === now}>${words.name(name, value)}</option>`,
            )}
          </select>`
    }
  </label>`;
}
