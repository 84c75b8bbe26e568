import { html, type TemplateResult } from 'lit';
import { MODES } from '../../engine/modes.js';
import type { Widget } from '../widget.js';
import { formatTime } from '../words.js';
import { figuresView } from './parts.js';

/** The mode in play first, then the others that have been played, then the daily deal. */
export function statsPage({ game, table, words }: Widget): TemplateResult[] {
  const { stats } = table;
  const groups = [...new Set([game.mode, ...MODES.filter((mode) => stats[mode].played), 'daily' as const])];
  return groups.map((group) => {
    const figures = Object.entries(stats[group] as unknown as Record<string, number | null>).map(
      ([name, value]) => [
        words.name('stat', name),
        value === null ? '–' : name === 'bestMs' ? formatTime(value) : value,
      ],
    );
    return html`<h2>${group === 'daily' ? words.say(group) : words.name('mode', group)}</h2>
      <dl class="figures">${figuresView(figures)}</dl>`;
  });
}
