import { copyFile, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { bundle } from './bundle.js';
import { TAGS, write } from './files.js';
import { buildLicences } from './licences.js';

/** Without its BOM, a page that declares no charset would read the script as Windows-1252. */
const BOM = '\ufeff';

/** Chromium then compiles the functions on another thread as the file arrives, and not one by one as a game starts. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

const ON_DEMAND = 'src/elements/on-demand';

/** dist/frosty-games.js. A second copy stops before it runs Lit, which Trusted Types would refuse. */
async function buildClassic() {
  const code = await bundle('src/script.ts');
  const missing = `${JSON.stringify(TAGS)}.some(tag=>!customElements.get(tag))`;
  await write('dist/frosty-games.js', `${BOM}${COMPILE_HINT}if(${missing}){${code}\n}\n`);
  // Sites' optimisers minify a script again, and break it, unless its name says that this has been done.
  await copyFile('dist/frosty-games.js', 'dist/frosty-games.min.js');
}

/** Each `name: () => import(path)` in the table of files that load on demand. */
async function filesOnDemand() {
  const path = `${ON_DEMAND}/files.ts`;
  const { statements } = ts.createSourceFile(path, await readFile(path, 'utf8'), ts.ScriptTarget.Latest);
  const [table] = statements.find(ts.isVariableStatement).declarationList.declarations;
  return table.initializer.properties.map(({ name, initializer }) => ({
    name: name.text,
    entry: join(ON_DEMAND, initializer.body.arguments[0].text).replace(/\.js$/, '.ts'),
  }));
}

/** dist/cdn. What loads on demand is built on its own, so that a tag is one request and shares no chunk. */
async function buildModules() {
  const alias = [{ find: './files.js', replacement: resolve(ON_DEMAND, 'cdn-files.ts') }];
  for (const tag of TAGS) {
    const code = await bundle(`src/elements/${tag}/index.ts`, { format: 'es', alias });
    await write(`dist/cdn/${tag}.js`, COMPILE_HINT + code);
  }
  for (const { name, entry } of await filesOnDemand()) {
    await write(`dist/cdn/lazy/${name}.js`, await bundle(entry, { format: 'es' }));
  }
}

export async function buildScripts() {
  await buildClassic();
  await buildModules();
  await buildLicences();
  await copyFile('src/frosty-games.css', 'dist/frosty-games.css');
}
