// Finds the browsers that the tests run in, and installs them where it may.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from 'puppeteer-core';

const isRoot = process.getuid?.() === 0;
const isWindows = process.platform === 'win32';

function firstIn(folders: (string | undefined)[], files: string[]): string | undefined {
  return files
    .flatMap((file) => folders.flatMap((folder) => (folder ? join(folder, file) : [])))
    .find(existsSync);
}

const onPath = (...names: string[]): string | undefined =>
  firstIn(
    (process.env.PATH ?? '').split(delimiter),
    names.map((name) => (isWindows ? `${name}.exe` : name)),
  );

/** The installers of macOS and Windows put no browser on the PATH. */
function inUsualPlace(files: { mac: string[]; windows: string[] }): string | undefined {
  const { env, platform } = process;
  if (platform === 'darwin') return firstIn(['/Applications', join(homedir(), 'Applications')], files.mac);
  if (isWindows)
    return firstIn([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], files.windows);
  return undefined;
}

const findChromium = (): string | undefined =>
  onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome') ??
  inUsualPlace({
    mac: ['Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium'],
    windows: [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ],
  });

const findFirefox = (): string | undefined =>
  onPath('firefox-esr', 'firefox') ??
  inUsualPlace({ mac: ['Firefox.app/Contents/MacOS/firefox'], windows: ['Mozilla Firefox/firefox.exe'] });

function install(packages: string): void {
  if (!isRoot || !onPath('apt-get')) return;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execSync(`apt-get update -qq && apt-get install -y -qq ${packages}`, { stdio: 'inherit', env });
}

export function chromiumPath(): string {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist.`);
  }
  if (!findChromium()) install('chromium');
  const found = findChromium();
  if (found) return found;
  throw new Error(
    'No browser found. Install Chrome or Chromium (on Debian: sudo apt-get install chromium), or set CHROME_PATH.',
  );
}

/** The tests of fit need letters for every language, and the same ones on each new machine. */
export function installFonts(): void {
  const files = ['truetype/noto/NotoSans-Regular.ttf', 'opentype/noto/NotoSansCJK-Regular.ttc'];
  if (!files.every((file) => existsSync(`/usr/share/fonts/${file}`)))
    install('fonts-noto-core fonts-noto-cjk');
}

export const chromiumOptions = (): LaunchOptions => ({
  executablePath: chromiumPath(),
  headless: true,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
    // A tab that has kept earlier test pages in this cache gives emulated touches no pointer events.
    '--disable-back-forward-cache',
    // Headless Chromium otherwise claims to have no mouse.
    '--blink-settings=primaryHoverType=2,availableHoverTypes=2',
    ...(isRoot ? ['--no-sandbox'] : []),
  ],
});

/** CI must have every browser. Elsewhere, one that is missing is left out. */
function optional(name: string, find: () => string | undefined, packages: string): string | undefined {
  if (process.env.CI && !find()) install(packages);
  if (process.env.CI && !find()) throw new Error(`CI needs ${name}. Install ${packages}.`);
  return find();
}

export const firefoxPath = (): string | undefined => optional('Firefox', findFirefox, 'firefox-esr');

export const webkitPath = (): string | undefined =>
  optional(
    'WebKit',
    () => onPath('xvfb-run') && onPath('xauth') && onPath('WebKitWebDriver'),
    'webkit2gtk-driver xvfb xauth',
  );

export const firefoxOptions = (): LaunchOptions => ({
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
