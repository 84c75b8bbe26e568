// The rest of the browser tests: the built module in Chromium, Firefox and WebKit, and the long sweeps.
import quick, { browsers } from './web-test-runner.config.mjs';

// The runner's `--files` reaches only those groups that name no files of their own.
const files = process.argv.includes('--files') ? undefined : [...quick.files, 'test/hosts/leaks.sweep.js'];

export default {
  ...quick,
  // The quick tests of hosts have already run on the built module in Chromium.
  files: ['test/element/**/*.test.js', 'test/{element,hosts}/**/*.sweep.js'],
  groups: browsers.otherBrowsers().map((browser) => ({
    name: browser.name.toLowerCase(),
    browsers: [browser],
    files,
  })),
  testRunnerHtml: browsers.testPage('built'),
  testFramework: { config: { timeout: 120_000 } },
};
