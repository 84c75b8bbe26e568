// The few pictured choices that the menu opens on.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { DAY_MS } from '../../engine/dates.js';
import { RULES } from '../../engine/modes.js';
import type { ActionName, Command } from '../../game/store/commands.js';
import { keyFor } from '../../locales/phrase.js';
import type { Worded } from '../../locales/words.js';
import { SUITS } from '../card/suits.js';
import { names } from '../controls/names.js';
import { text } from '../controls/text.js';
import type { View } from '../view.js';
import { modePictureView } from './mode-picture.js';

interface LargeChoice {
  /** The action that the choice leads to. A host that disables it takes the choice away. */
  readonly action: ActionName;
  readonly command: Command;
  readonly picture: TemplateResult;
  readonly label: Worded;
  readonly detail?: Worded;
}

const pictureOf = (drawing: unknown): TemplateResult =>
  html`<svg class="mode-picture" viewBox="0 0 108 60" aria-hidden="true" translate="no">${drawing}</svg>`;

const fanView = (): TemplateResult =>
  pictureOf(
    [...'CDSH'].map(
      (suit, index) => svg`<g transform="rotate(${22 * index - 33} 54 84)">
        <rect x="41" y="8" width="26" height="38" rx="3" stroke="#0005"/>
        <path class=${index % 2 ? 'mini-ace' : 'mini-ink'} transform="translate(51 22)scale(.7)" d="M0 0${SUITS[suit]}"/></g>`,
    ),
  );

/** The styles print the date: as text it would have to be a part of the button's name. */
const leafView = (date: string): TemplateResult =>
  html`<span class="dated" data-date=${date} aria-hidden="true"
    >${pictureOf(svg`<rect x="32" y="8" width="44" height="45" rx="5"/>
      <path class="mini-ace" d="M32 20v-7q0-5 5-5h34q5 0 5 5v7z"/>`)}</span
  >`;

const replayView = (): TemplateResult =>
  pictureOf(svg`<rect x="45" y="17" width="18" height="26" rx="2.5"/>
    <path class="mini-ace" transform="translate(54 30)scale(.55)" d="M0 0${SUITS.H}"/>
    <path class="redeals" d="M33 20a23.5 23.5 0 1 1-2 14M31 11l2 9 9-2"/>`);

function choicesOf({ state, words }: View): LargeChoice[] {
  const { word } = words;
  const { game, today, menu } = state;
  const streak = menu!.daily?.streak;
  return [
    { action: 'new-deal', command: { type: 'new-deal' }, picture: fanView(), label: word('newDeal') },
    {
      action: 'daily',
      command: { type: 'daily' },
      picture: leafView(today.won ? '✓' : words.figure(new Date(today.day * DAY_MS).getUTCDate())),
      label: word('daily'),
      detail: streak ? word('dailyStreak', { count: streak }) : undefined,
    },
    {
      action: 'mode',
      command: { type: 'menu', choice: 'mode' },
      picture: modePictureView(RULES[game.mode]),
      label: word('mode'),
      detail: word(keyFor('mode', game.mode)),
    },
    { action: 'replay', command: { type: 'replay' }, picture: replayView(), label: word('replayDeal') },
  ];
}

export function largeChoicesView(view: View): TemplateResult {
  const { state, send } = view;
  const choiceView = ({ action, command, picture, label, detail }: LargeChoice): TemplateResult =>
    html`<button
      type="button"
      id=${action === 'mode' ? action : nothing}
      class=${names({ button: true, primary: action === 'new-deal' })}
      part="button ${action}"
      aria-disabled=${state.actions[action] === 'disabled'}
      @click=${(): void => send(command)}
    >
      ${picture}<span ${text(label)}></span> ${detail ? html`<small ${text(detail)}></small>` : nothing}
    </button>`;
  const offered = choicesOf(view).filter(({ action }) => state.actions[action] !== 'absent');
  return html`<div class="large-choices">${offered.map(choiceView)}</div>`;
}
