// `npm test`: every check, quickest first.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { chromiumPath, firefoxPath, webkitPath } from './browsers.js';

const testsIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => `${folder}/${name}`)
    .join(' ');

try {
  const browsers = { Chromium: chromiumPath(), Firefox: firefoxPath(), WebKit: webkitPath() };
  for (const [name, path] of Object.entries(browsers))
    console.log(`${name}: ${path ?? 'not found, so left out'}`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

for (const command of [
  'prettier --check --log-level warn .',
  'eslint .',
  'npm run --silent build',
  `node --import tsx --test --test-reporter=spec ${testsIn('test/unit')}`,
  'web-test-runner --config test/setup/runner.config.js',
  `node --test --test-reporter=spec ${testsIn('test/package')}`,
]) {
  console.log(`\n> ${command}`);
  if (spawnSync(command, { shell: true, stdio: 'inherit' }).status !== 0) process.exit(1);
}
