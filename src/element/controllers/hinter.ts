import { cardOf, isTwo, REDEAL, type Move } from '../../engine/cards.js';
import { MAX_MOVES, positionOf } from '../../engine/game.js';
import { targetOf } from '../../engine/rules.js';
import { ask } from '../../solver/client.js';
import type { Hint } from '../../state/events.js';
import { Plans } from '../../state/plans.js';
import type { Widget } from '../widget.js';

const HINT_MS = 1000;

/** Finds and shows hints. */
export class Hinter {
  shown?: Hint;
  #asking?: { readonly stop: AbortController; readonly answer: Promise<Hint | null> };
  readonly #plans = new Plans();
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  get enabled(): boolean {
    return this.#widget.setting('hints') !== 'off';
  }

  get available(): boolean {
    const { options, table } = this.#widget;
    return this.enabled && !options.paused && !table.session.over && table.game.moves.length < MAX_MOVES;
  }

  get busy(): boolean {
    return !!this.#asking;
  }

  cancel(): void {
    this.#asking?.stop.abort();
    this.#asking = this.shown = undefined;
  }

  show = (): Promise<Hint | null> => {
    if (!this.available) return Promise.resolve(null);
    if (!this.#asking) {
      const stop = new AbortController();
      this.#asking = { stop, answer: this.#answer(stop.signal) };
      this.#widget.update();
    }
    return this.#asking.answer;
  };

  async #find(signal: AbortSignal): Promise<Hint | undefined> {
    const position = positionOf(this.#widget.game);
    const planned = this.#plans.at(position);
    if (planned && planned.verdict !== 'unknown') return planned;
    const found = await ask('solve', [position, HINT_MS], signal);
    // Swapping one doubtful line for another could lead in circles.
    if (found && !(planned && found.verdict === 'unknown'))
      this.#plans.add(position, found.line, found.verdict);
    return this.#plans.at(position);
  }

  async #answer(signal: AbortSignal): Promise<Hint | null> {
    const widget = this.#widget;
    const hint = await this.#find(signal);
    // The host may have asked for another game, which has not been dealt yet.
    widget.inputs.settle();
    if (signal.aborted) return null;
    this.#asking = undefined;
    widget.update();
    if (!hint) return null;
    const repeated = this.shown?.move === hint.move;
    this.shown = hint;
    widget.taps.cancel();
    widget.voice.show(`${this.#describe(hint.move)} ${widget.words.name('hint', hint.verdict)}`);
    if (hint.move !== REDEAL) widget.focus.moveTo(widget.position.cells.indexOf(cardOf(hint.move)));
    widget.table.act(() => (repeated ? widget.table.emit('hint', hint) : widget.table.countHelp(hint)));
    return { ...hint };
  }

  #describe(move: Move): string {
    const { words, voice, position } = this.#widget;
    if (move === REDEAL) return words.say('hintRedeal');
    const place = voice.place(targetOf(position, move));
    return words.say(isTwo(move) ? 'hintTwo' : 'hintMove', { card: words.card(cardOf(move)), place });
  }
}
