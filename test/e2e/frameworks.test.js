import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { compile } from 'svelte/compiler';
import { bundleApp, host, pick, stateOf } from './support/index.js';

const svelte = {
  name: 'svelte',
  transform: (code, id) => (id.endsWith('.svelte') ? compile(code, { filename: id }).js.code : null),
};

for (const app of ['react.tsx', 'vue.js', 'svelte.js']) {
  test(`${app} sets properties, hears events, and re-renders without a restart`, async () => {
    const page = await host(await bundleApp(`test/e2e/apps/${app}`, [svelte]), { head: '' });
    await pick(page, 'ZOX');
    assert.equal(await page.locator('output').textContent(), 'ZOX');
    const { status, maxMisses, misses } = await stateOf(page);
    assert.deepEqual([status, maxMisses, misses], ['won', 3, 1]);
  });
}

test('the shipped types fit the DOM and React’s JSX', () => {
  const options =
    '--ignoreConfig --noEmit --strict --jsx react-jsx --module nodenext --target es2022 --types react';
  const { stdout, status } = spawnSync(`npx tsc ${options} test/e2e/apps/types.tsx`, {
    shell: true,
    encoding: 'utf8',
  });
  assert.deepEqual([stdout, status], ['', 0]);
});
