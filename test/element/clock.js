// The page's clocks, in a test's hands.
const { Date: RealDate, setTimeout: realSetTimeout, clearTimeout: realClearTimeout } = window;

const undo = [];
afterEach(() => undo.splice(0).forEach((action) => action()));

/** Stops the clocks at noon, local time, on 10 March 2026 until the test ends. Gives what moves them on. */
export function holdClocks() {
  const start = new RealDate(2026, 2, 10, 12).getTime();
  let passed = 0;
  performance.now = () => passed;
  window.Date = class extends RealDate {
    constructor(...args) {
      super(...(args.length ? args : [start + passed]));
    }
    static now = () => start + passed;
  };
  undo.push(() => {
    delete performance.now;
    window.Date = RealDate;
  });
  return (ms) => (passed += ms);
}

// As in a browser, no id is used twice: the module may clear a timer that it set in an earlier test.
let lastId = 0;

/** Holds the timers that the module sets until the test ends. Gives what lets time pass for them. */
export function holdTimers() {
  const held = new Map();
  let passed = 0;
  window.setTimeout = (action, ms = 0) => {
    if (!/\/(dist\/(gaps-solitaire|portals)\.js|src\/.*\.ts)/.test(new Error().stack))
      return realSetTimeout(action, ms);
    // No real timer has a negative id.
    held.set(--lastId, { action, due: passed + ms });
    return lastId;
  };
  window.clearTimeout = (id) => held.delete(id) || realClearTimeout(id);
  undo.push(() => Object.assign(window, { setTimeout: realSetTimeout, clearTimeout: realClearTimeout }));
  return (ms) => {
    passed += ms;
    for (const [id, { action, due }] of [...held]) if (due <= passed && held.delete(id)) action();
  };
}
