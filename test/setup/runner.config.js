import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { chromiumOptions } from './browsers.js';
import { devtoolsPlugin } from './commands.js';

const page = (module) => (framework) =>
  `<!doctype html><html lang="en"><title>Test</title><body style="margin:0" data-module="${module}">
  <script type="module" src="${framework}"></script></body></html>`;

const files = process.env.FILES ?? 'test/browser/*.test.js';
const chromium = () => chromeLauncher({ launchOptions: chromiumOptions() });

export default {
  nodeResolve: { exportConditions: ['browser', 'production'] },
  hostname: '127.0.0.1',
  // Real keys go to the one page that has the focus.
  concurrency: 1,
  concurrentBrowsers: 1,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 90_000, grep: process.env.GREP } },
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('<gaps-solitaire>'),
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }), devtoolsPlugin()],
  browsers: [chromium()],
  groups: [
    { name: 'source', files, testRunnerHtml: page('/src/index.ts') },
    { name: 'built', files, testRunnerHtml: page('/dist/gaps-solitaire.js') },
  ],
};
