// The two commands that `@web/test-runner-commands` lacks: a double click, and Chromium's DevTools protocol.
import type { chromeLauncher, TestRunnerPlugin } from '@web/test-runner';
import type { CDPSession, Page } from 'puppeteer-core';

interface DevToolsCall {
  readonly method: Parameters<CDPSession['send']>[0];
  readonly params?: never;
}

/** What a test emulates lasts only as long as the session that asked for it, so each page keeps one. */
const sessions = new WeakMap<Page, CDPSession>();

const COMMANDS: Partial<Record<string, (page: Page, payload: never) => Promise<unknown>>> = {
  'double-click': (page, [x, y]: [number, number]) => page.mouse.click(x, y, { count: 2 }),
  async devtools(page, { method, params }: DevToolsCall) {
    if (!sessions.has(page)) sessions.set(page, await page.createCDPSession());
    return sessions.get(page)!.send(method, params);
  },
};

export const commandsPlugin = (): TestRunnerPlugin => ({
  name: 'commands',
  async executeCommand({ command, payload, session: { browser, id } }) {
    const perform = COMMANDS[command];
    // The runner takes an answer of `undefined` to mean that the command is unknown.
    if (!perform) return undefined;
    const page = (browser as ReturnType<typeof chromeLauncher>).getPage(id);
    return (await perform(page, payload as never)) ?? true;
  },
});
