import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

const { env } = process;
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  `${env.PROGRAMFILES}\\Google\\Chrome\\Application\\chrome.exe`,
  `${env['PROGRAMFILES(X86)']}\\Microsoft\\Edge\\Application\\msedge.exe`,
];

export const isRoot = process.getuid?.() === 0;

export const onPath = (name) =>
  (env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

const onMachine = () => NAMES.map(onPath).find(Boolean) ?? PLACES.find(existsSync);

function fromDebian() {
  if (!isRoot || !onPath('apt-get')) return undefined;
  execSync('apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium', {
    stdio: 'inherit',
    env: { ...env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  return onMachine();
}

async function downloaded() {
  const browsers = await import('@puppeteer/browsers');
  const options = { browser: browsers.Browser.CHROME, cacheDir: resolve('.cache/browsers') };
  const [cached] = await browsers.getInstalledBrowsers(options);
  if (cached) return cached.executablePath;
  const buildId = await browsers.resolveBuildId(options.browser, browsers.detectBrowserPlatform(), 'stable');
  return (await browsers.install({ ...options, buildId })).executablePath;
}

function giveUp(line) {
  console.error(line);
  process.exit(1);
}

/** The path of a Chromium-based browser, installing one if need be. */
export async function findBrowser() {
  if (env.CHROME_PATH) {
    return existsSync(env.CHROME_PATH)
      ? env.CHROME_PATH
      : giveUp(`CHROME_PATH names no file: ${env.CHROME_PATH}`);
  }
  for (const source of [onMachine, fromDebian, downloaded]) {
    try {
      const path = await source();
      if (path) return path;
    } catch {
      // The next source may do better.
    }
  }
  return giveUp(
    'No browser found. Install Chrome or Chromium, then run: CHROME_PATH=/path/to/chrome npm test',
  );
}
