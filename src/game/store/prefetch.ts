/** One answer that is worked out in the background, and again whenever its question changes. */
export class Prefetch<T> {
  #question?: string;
  #answer?: T;
  #work?: AbortController;
  readonly #whenIdle: () => Promise<void>;
  readonly #onAnswer?: () => void;

  constructor(whenIdle: () => Promise<void>, onAnswer?: () => void) {
    this.#whenIdle = whenIdle;
    this.#onAnswer = onAnswer;
  }

  answerTo(question: string): T | undefined {
    return question === this.#question ? this.#answer : undefined;
  }

  async start(question: string, work: (signal: AbortSignal) => Promise<T | undefined>): Promise<void> {
    if (question === this.#question) return;
    this.stop();
    this.#question = question;
    const { signal } = (this.#work = new AbortController());
    await this.#whenIdle();
    const answer = await work(signal);
    if (signal.aborted || answer === undefined) return;
    this.#answer = answer;
    this.#onAnswer?.();
  }

  stop(): void {
    this.#work?.abort();
    this.#question = this.#answer = this.#work = undefined;
  }
}
