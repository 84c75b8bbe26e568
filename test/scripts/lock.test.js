import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import semver from 'semver';

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

it('every locked tool accepts each Node that `engines` names', () => {
  const ours = read('package.json').engines.node;
  const refusing = Object.entries(read('package-lock.json').packages)
    .filter(([, { engines }]) => engines?.node && !semver.subset(ours, engines.node))
    .map(([name, { engines }]) => `${name}: ${engines.node}`);
  assert.deepEqual(refusing, []);
});

// `npm install --omit-lockfile-registry-resolved` leaves them out.
it('the lock file names no registry, so it installs from whichever one npm is set to', () => {
  const { packages } = read('package-lock.json');
  assert.deepEqual(
    Object.keys(packages).filter((name) => packages[name].resolved),
    [],
  );
});
