// Installs the dependencies when they are missing or the lock file has changed. Uses nothing but Node.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const STAMP = 'node_modules/.installed-lock';
const lock = readFileSync('package-lock.json', 'utf8');

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== lock) {
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
  writeFileSync(STAMP, lock);
}
