export class Clock {
  #banked: number;
  /** When it was last started, while it runs. */
  #since?: number;

  constructor(elapsedMs: number) {
    this.#banked = elapsedMs;
  }

  get elapsedMs(): number {
    return Math.round(this.#banked + (this.#since === undefined ? 0 : performance.now() - this.#since));
  }

  /** Moves the clock on to the time that another tab has counted. The clock never goes back. */
  catchUp(elapsedMs: number): void {
    this.#banked += Math.max(0, elapsedMs - this.elapsedMs);
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  set running(running: boolean) {
    this.#banked = this.elapsedMs;
    this.#since = running ? performance.now() : undefined;
  }
}
