// The controls of a review: a chart of cards home over the moves, which is also its slider.
import { html, type TemplateResult } from 'lit';
import { ALL_HOME } from '../../engine/cards.js';
import type { Widget } from '../widget.js';
import { toolView } from './parts.js';

export function viewerView(widget: Widget): TemplateResult {
  const { viewer, voice, words } = widget;
  const { positions, homes, at, chance } = viewer;
  const last = positions.length - 1;
  const upright = (index: number): string => `M${index} 0v${ALL_HOME}`;
  const area = `M0 ${ALL_HOME}L${homes.map((home, index) => `${index} ${ALL_HOME - home}`).join()}V${ALL_HOME}`;
  const rounds = positions
    .map(({ round }, index) => (round > positions[index - 1]?.round ? upright(index) : ''))
    .join('');
  return html`<div class="toolbar viewer" part="toolbar" dir="ltr">
    <div class="chart" part="chart">
      <svg viewBox="0 0 ${last || 1} 48" preserveAspectRatio="none" aria-hidden="true">
        <path class="area" d=${area} />
        <path class="rounds" d=${rounds} />
        <path class="turn" d=${chance && chance.count >= 0 ? upright(chance.count) : ''} />
      </svg>
      <small aria-hidden="true">${words.say('chart')}</small>
      <input
        type="range"
        max=${last}
        .value=${at}
        aria-label=${words.say('chart')}
        aria-valuetext="${voice.message} ${words.say('round')} ${positions[at].round}, ${words.say('home')} ${homes[at]}"
        @input=${({ target }: Event): void => viewer.seek((target as HTMLInputElement).valueAsNumber)}
      />
    </div>
    ${toolView(widget, 'back', at > 0, () => viewer.seek(at - 1))}
    ${toolView(widget, viewer.playing ? 'pause' : 'play', true, viewer.toggle)}
    ${toolView(widget, 'forward', at < last, () => viewer.seek(at + 1))}
    ${toolView(widget, 'close', true, widget.interrupt)}
  </div>`;
}
