import { ALL_HOME, cardOf, isTwo, REDEAL, type Move } from '../../engine/cards.js';
import { MAX_MOVES } from '../../engine/game.js';
import { targetOf, type Position } from '../../engine/rules.js';
import { ask } from '../../solver/client.js';
import type { Hint } from '../../state/events.js';
import { Plans, type Plan } from '../../state/plans.js';
import { reasonFor } from '../../state/reasons.js';
import type { Widget } from '../widget.js';

/** Finds and shows hints. */
export class Hinter {
  shown?: Hint;
  #answer?: Promise<Hint | null>;
  /** Kept apart from the coach's plans, which have seen the redeals. */
  readonly #fairPlans = new Plans();
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  get available(): boolean {
    const { coach, game, table } = this.#widget;
    return coach.available && !table.session.over && game.moves.length < MAX_MOVES;
  }

  cancel(): void {
    this.#answer = this.shown = undefined;
  }

  show = (): Promise<Hint | null> =>
    this.available ? (this.#answer ??= this.#find()) : Promise.resolve(null);

  async #advise(position: Position, signal: AbortSignal): Promise<Plan | undefined> {
    const advice = !this.#fairPlans.at(position) && (await ask('advise', [position], signal));
    if (advice) {
      const line = advice.line.length ? advice.line : [REDEAL];
      this.#fairPlans.add(position, { line, verdict: advice.home === ALL_HOME ? 'winnable' : 'unknown' });
    }
    return this.#fairPlans.at(position);
  }

  async #find(): Promise<Hint | null> {
    const widget = this.#widget;
    const { coach, table, words } = widget;
    const position = table.position;
    const fair = widget.setting('hints') === 'fair';
    const plan = await coach.think((signal) => (fair ? this.#advise(position, signal) : coach.plan(signal)));
    if (!plan || table.position !== position) return null;
    this.#answer = undefined;

    const { line, verdict } = plan;
    const hint = { move: line[0], verdict };
    const repeated = this.shown?.move === hint.move;
    const { kind, count = 0, card } = reasonFor(position, line);
    const reason = words.name('reason', kind, { count, card: card ? words.card(card) : '' });
    const outlook = words.name('hint', fair && verdict === 'unknown' ? 'fair' : verdict);
    this.shown = hint;
    widget.voice.show(`${this.#describe(position, hint.move)} ${reason} ${outlook}`);
    if (hint.move !== REDEAL) widget.focus.moveTo(position.cells.indexOf(cardOf(hint.move)));
    table.act(() => (repeated ? table.emit('hint', hint) : table.countHelp(hint)));
    return { ...hint };
  }

  #describe(position: Position, move: Move): string {
    const { words, voice } = this.#widget;
    if (move === REDEAL) return words.say('hintRedeal');
    const place = voice.place(targetOf(position, move));
    return words.say(isTwo(move) ? 'hintTwo' : 'hintMove', { card: words.card(cardOf(move)), place });
  }
}
