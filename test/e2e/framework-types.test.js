// The types that the package ships, as each framework's own checker sees them in an app that has installed it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { SNIPPETS } from '../support/manual.js';
import { install, pack } from './support/package.js';

const scratch = await mkdtemp(join(tmpdir(), 'frosty-'));
after(() => rm(scratch, { recursive: true }));

const app = `${scratch}/app`;
await cp('test/e2e/apps/types', app, { recursive: true });
await install(app, await pack(`${scratch}/packed`), ['@types/react', 'svelte', 'vue']);

const installed = async (path) =>
  JSON.parse(await readFile(`${app}/node_modules/frosty-games/${path}`, 'utf8'));

const manifest = await installed('package.json');
const elements = (await installed(manifest.customElements)).modules.map(
  ({ declarations }) => declarations[0],
);
const namesOf = (items = []) => items.map(({ name }) => name);

/** Every tag of the manifest, with each of its attributes and events as a framework writes them. */
const everyTag = (attribute, listener) =>
  elements
    .map(({ tagName, attributes, events }) => {
      const all = [...namesOf(attributes).map(attribute), ...namesOf(events).map(listener)];
      return `<${tagName} ${all.join(' ')}></${tagName}>`;
    })
    .join('\n');

const inBraces = everyTag(
  (name) => `${name}={undefined}`,
  (type) => `on${type}={(event) => event.detail}`,
);

const inQuotes = everyTag(
  (name) => `:${name}="undefined"`,
  (type) => `@${type}="(event) => event.detail"`,
);

const TSC_ERROR = /^(?<file>\S+)\((?<line>\d+),\d+\): error (?<message>.*(\n .*)*)/gm;

const CHECKERS = [
  {
    name: 'tsc',
    extension: 'tsx',
    // The package's own declarations are checked too, as in a project that skips none.
    options: '--project tsx.json --module nodenext --moduleResolution nodenext --skipLibCheck false',
    everyTag: `export default <>${inBraces}</>;`,
    error: TSC_ERROR,
  },
  {
    name: 'vue-tsc',
    extension: 'vue',
    options: '--project vue.json',
    everyTag: `<script setup lang="ts"></script><template>${inQuotes}</template>`,
    error: TSC_ERROR,
  },
  {
    name: 'svelte-check',
    extension: 'svelte',
    options: '--tsconfig svelte.json --output machine --compiler-warnings event_directive_deprecated:ignore',
    everyTag: `<script lang="ts"></script>${inBraces}`,
    error: /^\d+ (ERROR|WARNING) "(?<file>.*?)" (?<line>\d+):\d+ (?<message>.*)/gm,
  },
];

for (const { name, extension, options, everyTag, error } of CHECKERS) {
  test(`${name} takes every tag and the right uses, and refuses each wrong one`, async () => {
    const project = { extends: './tsconfig.json', include: [`*.${extension}`] };
    await writeFile(`${app}/${extension}.json`, JSON.stringify(project));
    await writeFile(`${app}/EveryTag.${extension}`, everyTag);
    for (const [index, { code }] of SNIPPETS.filter(({ language }) => language === extension).entries())
      await writeFile(`${app}/Manual${index}.${extension}`, code);

    const command = `"${resolve('node_modules/.bin', name)}" ${options}`;
    const { stdout, stderr } = spawnSync(command, { cwd: app, shell: true, encoding: 'utf8' });
    const found = Array.from(stdout.matchAll(error), ({ groups }) => groups);

    const wrong = `Wrong.${extension}`;
    const expected = (await readFile(`${app}/${wrong}`, 'utf8')).split('\n').flatMap((text, index) => {
      const piece = /Refused: (\S+)/.exec(text)?.[1];
      return piece ? [{ file: wrong, line: index + 2, piece }] : [];
    });
    const placesOf = (errors) => errors.map(({ file, line }) => `${file}:${line}`);
    assert.deepEqual(placesOf(found), placesOf(expected), stdout + stderr);
    for (const [index, { message }] of found.entries())
      assert.ok(message.replaceAll('\\', '').includes(expected[index].piece), message);
  });
}

test('package.json names web-types, which describe every tag', async () => {
  const { name, version, contributions } = await installed(manifest['web-types']);
  assert.deepEqual([name, version], [manifest.name, manifest.version]);
  assert.deepEqual(
    contributions.html.elements.map(({ name, attributes, js }) => [
      name,
      namesOf(attributes),
      namesOf(js.events),
    ]),
    elements.map(({ tagName, attributes, events }) => [tagName, namesOf(attributes), namesOf(events)]),
  );
  const { attributes, js } = contributions.html.elements.find(({ name }) => name === 'melt-frosty');
  const named = (items, wanted) => items.find(({ name }) => name === wanted);
  assert.deepEqual(named(attributes, 'key-case'), {
    name: 'key-case',
    description:
      'The case of the keys: `upper` or `lower`. In `unscramble` they are `lower` unless this is set. ' +
      'The default is `upper`. A change keeps the game in play.',
    value: { type: '"upper" | "lower"' },
  });
  assert.equal(named(attributes, 'hand-in').value.type, 'boolean');
  assert.equal(named(js.properties, 'state')['read-only'], true);
});
