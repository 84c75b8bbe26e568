// The menu's first page: which game to play.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { replay } from '../../engine/game.js';
import type { Entry } from '../../state/shelf.js';
import { share } from '../controllers/share.js';
import type { StringKey } from '../strings.js';
import type { Widget } from '../widget.js';
import { modeRules } from './help-page.js';
import { buttonView, settingView } from './parts.js';

export function gamePage(widget: Widget): TemplateResult {
  const { coach, game, menu, table, voice, words } = widget;
  const { say } = words;
  const { others } = table;
  const { streak } = table.stats.daily;
  const leaving = (label: string, action: () => unknown): TemplateResult =>
    buttonView(label, () => menu.leaveFor(action));
  const entry = (key: StringKey, action: () => unknown): TemplateResult => leaving(say(key), action);

  /** Replays the game, so it is guarded from the render that each second of the clock brings. */
  const resuming = (other: Entry): TemplateResult => {
    const label = say('resume', {
      deal: voice.deal(other.game, other.game.day),
      mode: words.name('mode', other.game.mode),
      count: replay(other.game).home,
    });
    return leaving(label, () => widget.open(other.game, other));
  };

  // Not a form: a sandboxed frame may not submit one.
  const submit = (): void => menu.typeDeal((widget.find('#deal') as HTMLInputElement).value);
  const submitOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    event.stopPropagation();
    submit();
  };

  return html`<div class="entries">
      ${entry('daily', () => widget.newDeal('daily'))}${entry('share', () => share(widget))}
      ${coach.enabled && !table.session.over ? entry('watch', coach.watch) : nothing}
      ${coach.enabled && game.moves.length && game.status !== 'won' ? entry('lastChance', coach.backToLastChance) : nothing}
    </div>
    ${streak ? html`<p class="aside">${say('dailyStreak', { count: streak })}</p>` : nothing}
    ${settingView(widget, 'mode')}
    <p class="aside">${modeRules(widget).reverse().join(' ')}</p>
    ${settingView(widget, 'difficulty')}
    <div class="field">
      <label for="deal">${say('dealNumber')}</label>
      <input
        id="deal"
        inputmode="numeric"
        autocomplete="off"
        placeholder=${game.deal}
        aria-invalid=${menu.badDeal}
        aria-describedby="bad-deal"
        @keydown=${submitOnEnter}
      />
      ${buttonView(say('play'), submit, true)}
    </div>
    <p id="bad-deal" role="alert">${menu.badDeal ? say('badDeal') : ''}</p>
    ${others.length ? html`<h2>${say('unfinished')}</h2>` : nothing}
    ${others.map((other) => guard([other, words.strings], () => resuming(other)))}`;
}
