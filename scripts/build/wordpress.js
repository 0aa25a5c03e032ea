import { zipSync } from 'fflate';
import { readdir, readFile } from 'node:fs/promises';
import { bundle } from './bundle.js';
import { write } from './files.js';

export async function buildWordPress() {
  const { version } = JSON.parse(await readFile('package.json', 'utf8'));
  const files = {
    'editor.js': Buffer.from(await bundle('src/wordpress/editor/index.ts')),
    'frosty-games.js': await readFile('dist/frosty-games.js'),
    'frosty-games.css': await readFile('dist/frosty-games.css'),
    'licences.txt': await readFile('dist/licences.txt'),
  };
  for (const path of await readdir('src/wordpress', { recursive: true })) {
    if (!/\.(php|json)$/.test(path)) continue;
    const text = await readFile(`src/wordpress/${path}`, 'utf8');
    files[path.replaceAll('\\', '/')] = Buffer.from(text.replaceAll('{version}', version));
  }
  await write('dist/frosty-games-wordpress.zip', zipSync({ 'frosty-games': files }, { level: 9 }));
}
