// The questions that a player puts to the solver about the game in play. All are dropped when it changes.
import { newGame, positionOf, type Game } from '../../engine/game.js';
import type { Position } from '../../engine/rules.js';
import { ask } from '../../solver/client.js';
import type { Chance } from '../../solver/last-chance.js';
import type { Verdict } from '../../solver/search.js';
import { Plans, type Plan } from '../../state/plans.js';
import type { Widget } from '../widget.js';

const SOLVE_MS = 1000;
const QUICK_MS = 200;

export class Coach {
  /** The player is waiting for an answer. */
  busy = false;
  /** What is known of the position in play. */
  verdict?: Verdict;
  /** The game that the indicator has asked about. */
  #indicated?: Game;
  #stop = new AbortController();
  readonly #plans = new Plans();
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  get enabled(): boolean {
    return this.#widget.setting('hints') !== 'off';
  }

  get available(): boolean {
    return this.enabled && !this.#widget.options.paused;
  }

  get indicating(): boolean {
    const widget = this.#widget;
    return (
      this.available && widget.setting('outlook') && !widget.options.noControls && !widget.table.session.over
    );
  }

  get #opening(): Position {
    return positionOf(newGame(this.#widget.game));
  }

  cancel(): void {
    this.#stop.abort();
    this.#stop = new AbortController();
    this.#indicated = this.verdict = undefined;
    this.busy = false;
  }

  /** Waits for an answer in the player's sight, in place of any other. Gives nothing if it comes too late. */
  async think<T>(question: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    const widget = this.#widget;
    if (this.busy || widget.viewer.open) widget.interrupt();
    const { signal } = this.#stop;
    this.busy = true;
    widget.taps.cancel();
    // Most answers come so soon that saying "Thinking…" would only flicker.
    const timer = setTimeout(() => widget.update(), QUICK_MS);
    const answer = await question(signal);
    clearTimeout(timer);
    // The host may have asked for another game, which has not been dealt yet.
    widget.inputs.settle();
    if (signal.aborted) return undefined;
    this.busy = false;
    widget.update();
    return answer;
  }

  /** The solver's line from the position in play. */
  async plan(signal: AbortSignal, background?: boolean): Promise<Plan | undefined> {
    const { position } = this.#widget.table;
    let plan = this.#plans.at(position);
    if (!plan || plan.verdict === 'unknown') {
      const found = await ask('solve', [position, SOLVE_MS], signal, background);
      // A line that is known by now stays, unless this one says more: swapping lines could lead in circles.
      plan = this.#plans.at(position);
      if (found && (!plan || (plan.verdict === 'unknown' && found.verdict !== 'unknown'))) {
        this.#plans.add(position, (plan = found));
      }
    }
    if (signal.aborted) return undefined;
    this.verdict = plan?.verdict;
    return plan;
  }

  /** Keeps the indicator current. However often it speaks, it counts as one hint. */
  async rendered(): Promise<void> {
    const widget = this.#widget;
    const { game, table, voice } = widget;
    if (!this.indicating || this.#indicated === game) return;
    this.#indicated = game;
    const plan = await this.plan(this.#stop.signal, true);
    if (!plan) return;
    if (plan.verdict !== 'winnable')
      voice.announce(plan.verdict === 'unknown' ? 'outlookUnknown' : 'outlookUnwinnable');
    if (!table.session.hints) table.act(() => table.countHelp());
    widget.update();
  }

  /** What may help with a game that can still be undone counts as a hint. */
  async #findChance(): Promise<Chance | undefined> {
    const { table, game } = this.#widget;
    const chance = await this.think((signal) => ask('lastChance', [this.#opening, game.moves], signal));
    if (chance && table.game === game) table.act(() => table.countHelp());
    return chance;
  }

  backToLastChance = async (): Promise<void> => {
    const { table, voice } = this.#widget;
    const { session, game } = table;
    const chance = await this.#findChance();
    if (!chance || table.game !== game) return;
    const { count, line, proved } = chance;
    if (count < 0) return voice.note(proved ? 'chanceNever' : 'chanceUnknown');
    if (count < table.game.moves.length) table.act(() => table.undoTo(count));
    // A listener may have acted on the undo.
    if (table.session !== session || table.game.moves.length !== count) return;
    this.#plans.add(table.position, { line, verdict: 'winnable' });
    voice.note('chanceBack', { count });
  };

  review = async (): Promise<void> => {
    const { game, viewer } = this.#widget;
    const chance = game.status === 'won' ? undefined : await this.#findChance();
    if (this.#widget.game === game && (chance || game.status === 'won'))
      viewer.review(this.#opening, game.moves, chance);
  };

  watch = async (): Promise<void> => {
    const { game, table, viewer, voice, words } = this.#widget;
    const plan = await this.think((signal) => this.plan(signal));
    if (!plan || table.game !== game) return;
    if (plan.verdict === 'winnable') viewer.watch(this.#opening, game.moves, plan.line);
    else voice.show(words.name('hint', plan.verdict));
    table.act(() => table.countHelp());
  };
}
