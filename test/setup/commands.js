// Real mouse and key input for every browser, and Chromium's DevTools protocol for the rest.

const WEBDRIVER_KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Escape: '\uE00C',
  Space: ' ',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

const overWebDriver = (browser) => ({
  mouse({ type, position }) {
    const move = position && { type: 'pointerMove', x: position[0], y: position[1], duration: 0 };
    const [down, up] = ['pointerDown', 'pointerUp'].map((action) => ({ type: action, button: 0 }));
    const steps = {
      move: [move],
      down: [down],
      up: [up],
      click: [move, down, up],
      double: [move, down, up, down, up],
    };
    return browser.act({ type: 'pointer', id: 'mouse', actions: steps[type] });
  },
  key({ type, key }) {
    const [down, up] = ['keyDown', 'keyUp'].map((action) => ({
      type: action,
      value: WEBDRIVER_KEYS[key] ?? key,
    }));
    return browser.act({
      type: 'key',
      id: 'keys',
      actions: { down: [down], up: [up], press: [down, up] }[type],
    });
  },
});

const clients = new WeakMap();

const overPuppeteer = (page) => ({
  mouse: ({ type, position = [] }) =>
    type === 'double' ? page.mouse.click(...position, { count: 2 }) : page.mouse[type](...position),
  key: ({ type, key }) => page.keyboard[type](key === 'Space' ? ' ' : key),
  async devtools({ method, params }) {
    if (!clients.has(page)) clients.set(page, await page.createCDPSession());
    return clients.get(page).send(method, params);
  },
});

export const commandsPlugin = () => ({
  name: 'commands',
  async executeCommand({ command, payload, session: { browser, id } }) {
    const commands = browser.type === 'webkit' ? overWebDriver(browser) : overPuppeteer(browser.getPage(id));
    return commands[command] && ((await commands[command](payload)) ?? true);
  },
});
