import { html, type TemplateResult } from 'lit';
import { RULES } from '../../engine/modes.js';
import { homeOf } from '../../engine/rules.js';
import type { Widget } from '../widget.js';
import { formatTime } from '../words.js';
import { figuresView } from './parts.js';

export function statusView({ game, position, stock, table, viewer, voice, words }: Widget): TemplateResult {
  const { say } = words;
  const { round, cells } = position;
  const rounds = RULES[game.mode].redeals + 1;
  const kind =
    words.name('mode', game.mode) + (stock.grade ? ` · ${words.name('difficulty', stock.grade)}` : '');
  const figures = [
    [kind, voice.deal(game, table.session.day)],
    [say('round'), rounds < Infinity ? `${round}/${rounds}` : round],
    [say('home'), `${homeOf(cells)}/48`],
    [say('moves'), viewer.open ? viewer.at : game.moves.length],
    [say('time'), formatTime(table.session.clock.elapsedMs)],
  ];
  return html`<dl class="status" part="status">${figuresView(figures)}</dl>`;
}
