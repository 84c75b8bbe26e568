import type { GameEvent } from '../../game/store/events.js';
import { whileConnected, type Host } from './connection.js';
import { windowOf } from './window.js';

/** Semitones above middle C, played in turn. */
const TUNES: Partial<Record<GameEvent['name'], number[]>> = {
  undo: [-5],
  deal: [0, 4, 7],
  redeal: [7, 4, 7],
  lose: [3, 0, -5],
  win: [12, 16, 19, 24, 28],
};

const LEAST_MS_APART = 40;

/** Quiet synthesised notes. A move sounds higher the more cards are home. */
export class Sound {
  #audible = false;
  #audio?: AudioContext;
  #movedAt = -Infinity;
  /** The window whose clicks allow sound. None while the element is in no document. */
  #view?: typeof window;

  constructor(host: Host) {
    whileConnected(host, (signal) => {
      this.#view = windowOf(host);
      signal.addEventListener('abort', () => {
        this.#view = undefined;
        this.#close();
      });
    });
  }

  /** Turning it off also cuts short what is sounding. */
  set audible(audible: boolean) {
    this.#audible = audible;
    if (!audible) this.#close();
  }

  play({ name, detail }: GameEvent): void {
    const tune = name === 'move' ? [detail.home / 3] : TUNES[name];
    if (!tune || !this.#audible || !this.#view) return;
    // Finish makes many moves at once, whose notes would add up to a bang.
    if (name === 'move' && performance.now() - this.#movedAt < LEAST_MS_APART) return;
    if (name === 'move') this.#movedAt = performance.now();
    try {
      const audio = (this.#audio ??= new this.#view.AudioContext());
      audio.resume().catch(() => {});
      tune.forEach((semitones, index) => {
        const start = audio.currentTime + index * 0.09;
        const note = new OscillatorNode(audio, { frequency: 262 * 2 ** (semitones / 12) });
        const volume = new GainNode(audio);
        volume.gain.setValueAtTime(0.06, start).exponentialRampToValueAtTime(0.001, start + 0.2);
        note.connect(volume).connect(audio.destination);
        note.start(start);
        note.stop(start + 0.2);
      });
    } catch {
      // A device without audio plays in silence.
    }
  }

  #close(): void {
    this.#audio?.close().catch(() => {});
    this.#audio = undefined;
  }
}
