// What is worked out about deals in the background: the grade of the one in play, and the next one, where
// picking it takes solving or grading, so that New deal never has to wait.
import type { Mode } from '../../engine/modes.js';
import { ask } from '../../solver/client.js';
import type { Grade } from '../../solver/grade.js';
import { needsVetting, pickDeal, randomDeal, type Wish } from '../../state/dealer.js';
import type { Widget } from '../widget.js';

const MOST_TRIES = 40;

/** One answer, worked out again whenever its question changes. */
class Errand<T> {
  answer?: T;
  question?: string;
  #stop?: AbortController;

  /** Gives the answer if it is a new one. An empty question has none. */
  async run(
    question: string,
    work?: (signal: AbortSignal) => Promise<T | undefined>,
  ): Promise<T | undefined> {
    if (question === this.question) return undefined;
    this.#stop?.abort();
    this.question = question;
    this.answer = undefined;
    const { signal } = (this.#stop = new AbortController());
    if (!question) return undefined;
    // Starting the worker can wait until the board has been painted.
    for (let frames = 0; frames < 5; frames++) await new Promise(requestAnimationFrame);
    const answer = await work?.(signal);
    return signal.aborted ? undefined : (this.answer = answer);
  }
}

async function findDeal({ mode, difficulty }: Wish, signal: AbortSignal): Promise<number | undefined> {
  for (let tries = 0; tries < MOST_TRIES && !signal.aborted; tries++) {
    const deal = randomDeal();
    if (difficulty !== 'any' && difficulty !== (await ask('grade', [deal, mode], signal, true))) continue;
    if (await ask('vet', [deal, mode], signal, true)) return deal;
  }
  return undefined;
}

export class Stock {
  readonly #next = new Errand<number>();
  readonly #grade = new Errand<Grade>();
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  get grade(): Grade | undefined {
    return this.#grade.question === this.#gradeQuestion ? this.#grade.answer : undefined;
  }

  get #gradeQuestion(): string {
    const { game, coach, options } = this.#widget;
    return coach.enabled && !game.cards && !options.noControls ? game.deal + game.mode : '';
  }

  /** A number other than that of the game in play, or of any that would be resumed. */
  take(mode: Mode): number {
    const { session, shelf } = this.#widget.table;
    const difficulty = this.#widget.setting('difficulty');
    const taken = [session, ...shelf.entries].map((holder) => holder?.game.deal);
    const vetted = this.#next.question === mode + difficulty ? this.#next.answer : undefined;
    void this.#next.run('');
    return pickDeal({ mode, difficulty }, taken, vetted);
  }

  cancel(): void {
    void this.#next.run('');
    void this.#grade.run('');
  }

  rendered(): void {
    const widget = this.#widget;
    const { deal, mode } = widget.game;
    const wish = { mode, difficulty: widget.setting('difficulty') };
    void this.#grade
      .run(this.#gradeQuestion, (signal) => ask('grade', [deal, mode], signal, true))
      .then((grade) => grade && widget.update());
    void this.#next.run(needsVetting(wish) ? mode + wish.difficulty : '', (signal) => findDeal(wish, signal));
  }
}
