// BROWSERS=firefox,webkit FILES=test/browser/play.test.js GREP=drag narrow a run.
import { readFileSync } from 'node:fs';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { chromiumOptions, firefoxOptions, firefoxPath, webkitPath } from './browsers.js';
import { commandsPlugin } from './commands.js';
import { webkitLauncher } from './webkit.js';

const page = (module) => (framework) =>
  `<!doctype html><html lang="en"><title>Test</title><body style="margin:0" data-module="${module}">
  <script type="module" src="${framework}"></script></body></html>`;

/** `/host?html=…&csp=…` is a portal's page. What is in `dist` is served untouched, to any origin. */
function hostPages(context, next) {
  context.set('access-control-allow-origin', '*');
  if (context.path === '/host') {
    if (context.query.csp) context.set('content-security-policy', context.query.csp);
    context.type = 'html';
    context.body = `<!doctype html><meta charset="utf-8">${context.query.html}`;
  } else if (/^\/dist\/[\w-]+\.(js|html)$/.test(context.path)) {
    context.type = context.path.split('.').pop();
    context.body = readFileSync(`.${context.path}`);
  } else return next();
}

const LAUNCHERS = {
  chromium: () => chromeLauncher({ launchOptions: chromiumOptions() }),
  firefox: () =>
    firefoxPath() && Object.assign(chromeLauncher({ launchOptions: firefoxOptions() }), { name: 'Firefox' }),
  webkit: () => webkitPath() && webkitLauncher(webkitPath()),
};

const names = process.env.BROWSERS?.split(',') ?? Object.keys(LAUNCHERS);
const launchers = new Map(names.map((name) => [name, LAUNCHERS[name]()]));
const files = process.env.FILES ?? 'test/browser/**/*.test.js';

export default {
  nodeResolve: { exportConditions: ['browser', 'production'] },
  hostname: '127.0.0.1',
  // Real keys go to the one page that has the focus.
  concurrency: 1,
  concurrentBrowsers: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 120_000, grep: process.env.GREP || undefined } },
  staticLogging: true,
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('<gaps-solitaire>'),
  middleware: [hostPages],
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }), commandsPlugin()],
  browsers: [...launchers.values()].filter(Boolean),
  groups: [
    { name: 'built', files, testRunnerHtml: page('/dist/gaps-solitaire.js') },
    // The tests under `hosts` are about the file that ships, so only the others also run on the source.
    {
      name: 'source',
      files: 'test/browser/*.test.js',
      testRunnerHtml: page('/src/index.ts'),
      browsers: [LAUNCHERS.chromium()],
    },
  ],
};
