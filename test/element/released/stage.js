// Plays the steps of a script on an element, and notes what a host of commit 060b1a9 could see after each.
import { engine, heard, holdClocks, mount } from '../kit.js';

const STEP_MS = 1000;
const PROPERTIES = 'deal mode cards hints difficulty theme orientation storage noControls paused strings';

/** Any allowed move will do for a hint, and any words for an error. */
export const withAnyMove = (hint, game) => ({
  ...hint,
  move: engine.legalMoves(game).includes(hint.move) ? 'legal' : hint.move,
});
export const withAnyWords = (error) => ({
  ...error,
  message: error.message?.length ? 'words' : error.message,
});

/** `heard` holds the released types of event only, so a new type changes nothing here. */
function takeEvents(game) {
  return heard.splice(0).map(({ name, deal, mode, round, home, moveCount, ...more }) => {
    if (name === 'hint') more = withAnyMove(more, game);
    if (name === 'error') more = withAnyWords(more);
    return [name, deal, mode, round, home, moveCount, more];
  });
}

/**
 * Gives a function that plays one step. The record of a later commit brings `steps` of its own, which are given
 * the element, and a `look` that turns what is noted here into what that commit's hosts could see.
 */
export function openStage({ steps = {}, look = (noted) => noted } = {}) {
  const pass = holdClocks();
  let element;
  let kept;

  const STEPS = {
    /** A page load: the element goes, and a new one with these attributes starts from the storage. */
    async load(attributes) {
      element?.remove();
      await new Promise(requestAnimationFrame);
      element = await mount(
        Object.entries(attributes)
          .map(([name, value]) => `${name}="${value}"`)
          .join(' '),
      );
    },
    attributes(values) {
      for (const [name, value] of Object.entries(values)) {
        if (value === null) element.removeAttribute(name);
        else element.setAttribute(name, value);
      }
    },
    set: (properties) => void Object.assign(element, properties),
    wait: (ms) => void pass(ms),
    playAll: (moves) => moves.split(' ').every((move) => element.play(move)),
    together: (...steps) => steps.map(run),
    once: (name, step) => element.addEventListener(`gaps-${name}`, () => run(step), { once: true }),
    hint: () => element.hint().then((hint) => hint && withAnyMove(hint, element.game)),
    hintDuring: (step) => Promise.all([STEPS.hint(), run(step)]),
    keepSave: () => void (kept = element.save()),
    restoreKept: (asText) => element.restore(asText ? JSON.stringify(kept) : kept),
  };
  function run([name, ...args]) {
    if (Object.hasOwn(steps, name)) return steps[name]({ element, run }, ...args);
    return Object.hasOwn(STEPS, name) ? STEPS[name](...args) : element[name](...args);
  }

  return async (step) => {
    pass(STEP_MS);
    const returned = await run(step);
    while (!(await element.updateComplete));
    const events = takeEvents(element.game);
    const { version, ...save } = element.save();
    const state = {
      properties: Object.fromEntries(PROPERTIES.split(' ').map((name) => [name, element[name] ?? null])),
      game: {
        cards: null,
        ...element.game,
        board: element.game.board.map((row) => row.map(String).join(' ')),
      },
      stats: element.stats,
      // The format's number may rise.
      save: { versioned: Number.isInteger(version) && version >= 1, ...save },
    };
    const noted = { returned: returned === undefined ? 'nothing' : returned, events, state };
    return JSON.parse(JSON.stringify(look(noted, element)));
  };
}
