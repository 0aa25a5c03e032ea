import { copyFile, rm } from 'node:fs/promises';
import { bundle, splitModules } from './bundle.js';
import { write } from './files.js';
import { buildLicences } from './licences.js';
import { FOLDERS, TAGS } from './tags.js';
import { buildThemes } from './themes.js';

/** Without its BOM, a page that declares no charset would read the script as Windows-1252. */
const BOM = '\ufeff';

/** dist/frosty-games.js. A second copy stops before it runs Lit, which Trusted Types would refuse. */
async function buildClassic() {
  const code = await bundle('src/script.ts');
  const missing = `${JSON.stringify(TAGS)}.some(tag=>!customElements.get(tag))`;
  await write('dist/frosty-games.js', `${BOM}if(${missing}){${code}\n}\n`);
  // Sites' optimisers minify a script again, and break it, unless its name says that this has been done.
  await copyFile('dist/frosty-games.js', 'dist/frosty-games.min.js');
}

async function buildModules() {
  const entries = Object.fromEntries(TAGS.map((tag) => [tag, `src/${FOLDERS[tag]}/index.ts`]));
  const files = await splitModules(entries);
  await rm('dist/cdn', { recursive: true, force: true });
  for (const { fileName, code } of files) await write(`dist/cdn/${fileName}`, code);
  // Built apart, so that they share no chunk and each is one small request.
  for (const name of ['loader', 'languages'])
    await write(`dist/cdn/${name}.js`, await bundle(`src/${name}.ts`, { format: 'es' }));
}

export async function buildScripts() {
  await buildClassic();
  await buildModules();
  await buildThemes();
  await buildLicences();
  await copyFile('src/frosty-games.css', 'dist/frosty-games.css');
}
