// Runs first in a host page, and answers the test outside it, which may have no other way in.
import { countTimeHere, countTimeInWorkers } from '../element/solver-clock.js';

countTimeHere();
countTimeInWorkers();

const thrown = [];
const errors = [];
let workerAnswered = false;
let pointedAt = false;

addEventListener('pointermove', () => (pointedAt = true));
addEventListener('error', ({ message }) => thrown.push(message));
addEventListener('unhandledrejection', ({ reason }) => thrown.push(String(reason)));
addEventListener('gaps-error', ({ detail }) => errors.push(detail.code));

const workers = [];
window.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    workers.push(this);
    this.addEventListener('message', () => (workerAnswered = true));
  }
};

const QUESTIONS = {
  centre(game, selector) {
    const { x, y, width, height } = game.shadowRoot.querySelector(selector).getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  },
  pointedAt: () => pointedAt,
  hint: (game) => game.hint(),
  killWorkers: () => workers.forEach((worker) => worker.terminate()),
  state: (game) => ({ moves: game.game.moves, thrown, errors, workerAnswered }),
};

addEventListener('message', async ({ data: [question, argument], ports }) => {
  await customElements.whenDefined('gaps-solitaire');
  const game = document.querySelector('gaps-solitaire');
  await game.ready;
  ports[0].postMessage(await QUESTIONS[question](game, argument));
});
