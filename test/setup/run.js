// `npm test`: every check, quickest first.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { chromiumPath } from './browsers.js';

const testsIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => `${folder}/${name}`)
    .join(' ');

try {
  console.log(`Chromium: ${chromiumPath()}`);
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
]) {
  console.log(`\n> ${command}`);
  if (spawnSync(command, { shell: true, stdio: 'inherit' }).status !== 0) process.exit(1);
}
