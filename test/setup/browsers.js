// Finds the browsers that the tests run in, and installs them where it may.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const isRoot = process.getuid?.() === 0;

export const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

function install(packages) {
  if (!isRoot || !onPath('apt-get')) return;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execSync(`apt-get update -qq && apt-get install -y -qq ${packages}`, { stdio: 'inherit', env });
}

export function chromiumPath() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist.`);
  }
  const find = () =>
    onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome');
  if (!find()) install('chromium');
  if (find()) return find();
  throw new Error(
    'No browser found. Install Chromium (sudo apt-get install chromium), or set CHROME_PATH to Chrome.',
  );
}

export const chromiumOptions = () => ({
  executablePath: chromiumPath(),
  headless: true,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
    // Headless Chromium otherwise claims to have no mouse.
    '--blink-settings=primaryHoverType=2,availableHoverTypes=2',
    ...(isRoot ? ['--no-sandbox'] : []),
  ],
});

/** CI must have every browser. Elsewhere, one that is missing is left out. */
function optional(name, find, packages) {
  if (process.env.CI && !find()) install(packages);
  if (process.env.CI && !find()) throw new Error(`CI needs ${name}. Install ${packages}.`);
  return find();
}

export const firefoxPath = () => optional('Firefox', () => onPath('firefox-esr', 'firefox'), 'firefox-esr');

export const webkitPath = () =>
  optional(
    'WebKit',
    () => onPath('xvfb-run') && onPath('xauth') && onPath('WebKitWebDriver'),
    'webkit2gtk-driver xvfb xauth',
  );

export const firefoxOptions = () => ({
  browser: 'firefox',
  executablePath: firefoxPath(),
  headless: true,
  args: [],
  extraPrefsFirefox: {
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'network.dns.disablePrefetch': true,
    'dom.push.connection.enabled': false,
    'media.gmp-manager.updateEnabled': false,
    'services.settings.server': 'data:,#remote-settings-dummy/v1',
  },
});
