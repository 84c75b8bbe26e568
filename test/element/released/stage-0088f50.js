// Adds to stage.js what a host of commit 0088f50 could see and do besides: requests, `state`, and more names.
import { nextFrame } from '@open-wc/testing';
import { $$, isBuilt, MODULE, press, until } from '../kit.js';
import { ACTIONS } from './script-0088f50.js';
import { openStage, withAnyMove, withAnyWords } from './stage.js';

const EVENTS = 'ready deal start move redeal undo stuck lose win hint change error request state'.split(' ');
const PROPERTIES = ['muted', 'disable', 'extraRedeals', 'shareUrl'];
/** The fields of a saved game that a host may read. The others hold random identities. */
const SAVED_FIELDS = ['deal', 'mode', 'cards', 'moves', 'elapsedMs', 'hints', 'undos', 'day'];
const LANGUAGES = 'ar de en es fr it ja nl pl pt zh'.split(' ');

const fetchJson = async (path) => (await fetch(path)).json();
const loadEngine = () => import(isBuilt ? '/dist/engine.js' : '/src/headless.ts');
const loadLanguage = (name) =>
  import(isBuilt ? `/dist/locales/${name}.js` : `/src/locales/languages/${name}.ts`);

const pick = (object, names) => Object.fromEntries(names.map((name) => [name, object[name]]));
/** Names are recorded as the keys of an object, because an object may grow and a list may not. */
const setOf = (names) => Object.fromEntries([...names].sort().map((name) => [name, true]));

/** A later release may reword the message, and may add actions. */
const withAnyMessage = ({ can, redealsLeft, elapsedMs, message, active }) => ({
  can: ACTIONS.filter((action) => can[action]).join(' '),
  redealsLeft,
  elapsedMs,
  message: typeof message,
  active,
});

/** The public names that need no game, by kind. */
const NAMES = {
  exports: async () => Object.keys(await import(MODULE)),
  'engine exports': async () => Object.keys(await loadEngine()),
  'package exports': async () => Object.keys((await fetchJson('/package.json')).exports),
  strings: async () => Object.keys((await loadLanguage('en')).default),
  async languages() {
    const modules = await Promise.all(LANGUAGES.map(loadLanguage));
    return LANGUAGES.filter((_, index) => modules[index].default.undo);
  },
  attributes: (element) => element.constructor.observedAttributes,
  async members(element) {
    const { members } = await declaration();
    return members.map(({ name }) => name).filter((name) => name in element);
  },
  actions: (element) => Object.keys(element.state.can),
  'documented events': async () => (await declaration()).events.map(({ name }) => name),
  'documented parts': async () => (await declaration()).cssParts.map(({ name }) => name),
  async 'CSS properties'({ shadowRoot }) {
    const rules = shadowRoot.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules]);
    const used = new Set(rules.flatMap(({ cssText }) => cssText.match(/--gaps-[\w-]+/g) ?? []));
    return (await declaration()).cssProperties.map(({ name }) => name).filter((name) => used.has(name));
  },
};

async function declaration() {
  const { modules } = await fetchJson('/custom-elements.json');
  return modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName);
}

let listeners;
afterEach(() => listeners?.abort());

/** Gives a function that plays one step. */
export function openLaterStage() {
  listeners = new AbortController();
  const listen = (name, listener, options) =>
    document.addEventListener(`gaps-${name}`, listener, { signal: listeners.signal, ...options });
  const heard = [];
  const parts = new Set();
  const held = [];
  let lastState;
  let isRandom = false;

  /** A `gaps-state` that only brings another message is left out, since that follows the wording. */
  function isNews(state) {
    const before = lastState;
    lastState = JSON.stringify({ ...state, elapsedMs: 0 });
    return lastState !== before;
  }

  for (const name of EVENTS)
    listen(name, ({ detail, target, bubbles, composed, cancelable }) => {
      const { deal, mode, round, home, total, score, moveCount, ...rest } = detail;
      let more = rest;
      if (name === 'hint') more = withAnyMove(rest, target.game);
      if (name === 'error') more = withAnyWords(rest);
      if (name === 'state') more = withAnyMessage(rest.state);
      if (name === 'state' && !isNews(more)) return;
      if (name === 'request' || name === 'ready') more = { ...rest, bubbles, composed, cancelable };
      heard.push([name, deal, mode, round, home, total, score, moveCount, more]);
    });

  const steps = {
    names: async ({ element }, kind) => setOf(await NAMES[kind](element)),
    /** The parts that were drawn at any step of this chapter. */
    parts: () => setOf(parts),
    untilPart: ({ element }, part) => until(() => $$(element, `[part~=${part}]`).length, `no ${part}`),
    /** Plays a step that the solver answers later, and waits for that event. */
    async untilEvent({ run }, name, step) {
      const fired = new Promise((resolve) => listen(name, resolve, { once: true }));
      const returned = run(step);
      await fired;
      return returned;
    },
    /** Plays a step that picks a deal at random. Only the names of its events are noted. */
    random({ run }, step) {
      isRandom = true;
      return run(step);
    },
    async press({ element }, ...keys) {
      element.focus();
      await press(...keys);
    },
    dropNext: () => listen('request', (event) => event.preventDefault(), { once: true }),
    holdNext: () =>
      listen(
        'request',
        (event) => event.waitUntil(new Promise((resolve, reject) => held.push({ resolve, reject }))),
        { once: true },
      ),
    async answer(_, answer) {
      const { resolve, reject } = held.shift();
      if (answer === 'reject') reject(new Error('Blocked'));
      else resolve(answer);
      await nextFrame();
    },
    /** Each of that many days' deals, from a date on. */
    async dailies(_, mode, from, days) {
      const { dailyDeal } = await loadEngine();
      const dateOf = (day) => new Date(Date.parse(from) + day * 86_400_000).toISOString().slice(0, 10);
      return Array.from({ length: days }, (_, day) => dailyDeal(dateOf(day), mode)).join(' ');
    },
    /** Fills the storage with what commit 0088f50 stored. */
    async fillStorage() {
      Object.assign(localStorage, (await fetchJson('/test/fixtures/format-2.json')).storage);
    },
    restoreFixture: async ({ element }, format) =>
      element.restore((await fetchJson(`/test/fixtures/format-${format}.json`)).save),
    async share({ element }) {
      const shared = new Promise((resolve) =>
        Object.defineProperty(navigator, 'share', {
          value: async (data) => resolve(data),
          configurable: true,
        }),
      );
      return [element.perform('share'), (await shared).url];
    },
  };

  function look({ returned, state }, element) {
    for (const node of $$(element, '[part]')) for (const part of node.part) parts.add(part);
    const events = heard.splice(0);
    if (isRandom) return { returned, events: events.map(([name]) => name), state: {} };
    const { versioned, current, games, settings, stats } = state.save;
    const [inPlay, ...others] = [current, ...games].map((game) => pick(game, SAVED_FIELDS));
    return {
      returned,
      events,
      state: {
        ...state,
        properties: { ...state.properties, ...pick(element, PROPERTIES) },
        state: withAnyMessage(element.state),
        save: { versioned, current: inPlay, games: others, settings, stats },
      },
    };
  }

  return openStage({ steps, look });
}
