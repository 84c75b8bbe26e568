// A test-runner launcher for WebKitGTK, over WebDriver and a virtual display.
import { spawn, type ChildProcess } from 'node:child_process';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import type { BrowserLauncher } from '@web/test-runner';

/** WebDriver's codes for the keys that are not characters. */
const KEY_CODES: Partial<Record<string, string>> = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/** The mouse and keyboard of a Puppeteer page. `act` performs the actions of one WebDriver input source. */
function inputOver(act: (source: object) => Promise<unknown>): object {
  const point = (...actions: object[]): Promise<unknown> => act({ type: 'pointer', id: 'mouse', actions });
  const moveTo = (x: number, y: number): object => ({ type: 'pointerMove', x, y, duration: 0 });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  const strike = (key: string, ...types: string[]): Promise<unknown> =>
    act({ type: 'key', id: 'keys', actions: types.map((type) => ({ type, value: KEY_CODES[key] ?? key })) });
  return {
    mouse: {
      move: (x: number, y: number) => point(moveTo(x, y)),
      down: () => point(down),
      up: () => point(up),
      click: (x: number, y: number, { count = 1 }) =>
        point(moveTo(x, y), ...Array.from({ length: count }, () => [down, up]).flat()),
    },
    keyboard: {
      down: (key: string) => strike(key, 'keyDown'),
      up: (key: string) => strike(key, 'keyUp'),
      press: (key: string) => strike(key, 'keyDown', 'keyUp'),
    },
  };
}

async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

export function webkitLauncher(driverPath: string): BrowserLauncher & { getPage(): object } {
  let driver: ChildProcess | undefined;
  let base = '';
  let active: string | undefined;

  async function call<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error} ${value.message}`);
    return value;
  }

  return {
    name: 'WebKit',
    // The runner's plugins for input cannot hold a key down over WebDriver, so this passes for Puppeteer.
    type: 'puppeteer',
    concurrency: 1,
    getPage: () => inputOver((source) => call('POST', '/actions', { actions: [source] })),
    startDebugSession: () =>
      Promise.reject(new Error('WebKit runs on a virtual display, so it cannot be debugged.')),
    async startSession(id, url) {
      if (!driver) {
        const port = await freePort();
        base = `http://127.0.0.1:${port}`;
        const args = ['-a', '-s', '-screen 0 1280x1024x24', driverPath, `--port=${port}`];
        // The compositor would run on Mesa's software driver, which now and then crashes the page.
        const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
        driver = spawn('xvfb-run', args, { stdio: 'ignore', detached: true, env });
        for (let tries = 0; tries < 200 && !(await call('GET', '/status').catch(() => null)); tries++)
          await setTimeout(100);
        base += `/session/${(await call<{ sessionId: string }>('POST', '/session', { capabilities: {} })).sessionId}`;
      }
      active = id;
      await call('POST', '/url', { url });
    },
    isActive: (id) => id === active,
    getBrowserUrl: () => call<string>('GET', '/url'),
    async stopSession() {
      active = undefined;
      await call('POST', '/url', { url: 'about:blank' });
      return {};
    },
    async stop() {
      if (!driver) return;
      await call('DELETE', '').catch(() => null);
      process.kill(-driver.pid!);
      driver = undefined;
    },
  };
}
