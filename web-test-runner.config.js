import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher, defaultReporter } from '@web/test-runner';
import { findBrowser, isRoot, onPath } from './scripts/find-browser.js';
import { listServer } from './test/support/list-server.js';
import { WebKitLauncher } from './test/support/webkit.js';

/** A page with storage of its own, which keeps the focus while another runs beside it. */
async function createPage({ browser }) {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.emulateFocusedPage(true);
  return page;
}

const launchers = {
  chromium: async () =>
    chromeLauncher({
      launchOptions: { executablePath: await findBrowser(), args: isRoot ? ['--no-sandbox'] : [] },
      createPage,
      concurrency: 2,
    }),
  firefox: () =>
    chromeLauncher({
      launchOptions: { browser: 'firefox', executablePath: onPath('firefox-esr') ?? onPath('firefox') },
    }),
  webkit: () => new WebKitLauncher(),
};

const engine = process.env.ENGINE ?? 'chromium';

const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

const countReporter = {
  stop({ sessions }) {
    const tests = sessions.flatMap((session) => testsIn(session.testResults));
    const passed = tests.filter((test) => test.passed).length;
    const brokenFiles = sessions.filter((session) => session.errors.length).length;
    console.log(`${engine}: ${passed} passed, ${tests.length - passed + brokenFiles} failed`);
  },
};

/** Each test file is a new page, which would ask again for hundreds of modules. Each run has a new browser cache. */
async function cacheModules(context, next) {
  await next();
  const isModule = /^\/(src|node_modules)\//.test(context.path);
  if (isModule && !process.argv.includes('--watch')) context.set('Cache-Control', 'max-age=3600');
}

export default {
  files: 'test/{builder,core,lists,locales,formats,elements}/*.test.ts',
  // The runner listens on every interface for "localhost" and "127.0.0.1", but on loopback alone for this.
  hostname: '127.1',
  // In Firefox and WebKit, only one page at a time can have the focus.
  concurrency: 1,
  nodeResolve: { exportConditions: ['browser', 'production'] },
  browsers: [await launchers[engine]()],
  plugins: [esbuildPlugin({ ts: true, json: true, target: 'es2022', tsconfig: 'tsconfig.json' })],
  middleware: [cacheModules, listServer],
  reporters: [defaultReporter({ reportTestProgress: !process.env.CI }), countReporter],
  testFramework: { config: { timeout: 30_000 } },
  browserStartTimeout: 90_000,
  testsFinishTimeout: 300_000,
};
