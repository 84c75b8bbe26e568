import { html, type TemplateResult } from 'lit';
import { RULES } from '../../engine/modes.js';
import type { Widget } from '../widget.js';
import { formatTime } from '../words.js';
import { figuresView } from './parts.js';

export function statusView({ game, table, voice, words }: Widget): TemplateResult {
  const { say } = words;
  const rounds = RULES[game.mode].redeals + 1;
  const figures = [
    [
      words.name('mode', game.mode),
      table.session.day ? say('dailyDeal', { deal: game.deal }) : voice.deal(game),
    ],
    [say('round'), rounds < Infinity ? `${game.round}/${rounds}` : game.round],
    [say('home'), `${game.home}/48`],
    [say('moves'), game.moves.length],
    [say('time'), formatTime(table.session.clock.elapsedMs)],
  ];
  return html`<dl class="status" part="status">${figuresView(figures)}</dl>`;
}
