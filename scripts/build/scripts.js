import { copyFile } from 'node:fs/promises';
import { basename, dirname, relative } from 'node:path';
import { bundle } from './bundle.js';
import { TAGS, write } from './files.js';
import { buildLicences } from './licences.js';

/** Without its BOM, a page that declares no charset would read the script as Windows-1252. */
const BOM = '\ufeff';

/** In one file nothing loads on demand, and plain imports spare every module a lazy wrapper. */
const importAtOnce = {
  name: 'import-at-once',
  transform(code, id) {
    if (!id.endsWith('.ts')) return null;
    const imports = [];
    const body = code.replace(/\bimport\(("[^"]+")\)/g, (_, specifier) => {
      const count = imports.push(`import * as module${imports.length + 1} from ${specifier};`);
      return `Promise.resolve(module${count})`;
    });
    return imports.join('') + body;
  },
};

/** dist/frosty-games.js. A second copy stops before it runs Lit, which Trusted Types would refuse. */
async function buildClassic() {
  const code = await bundle('src/script.ts', { plugins: [importAtOnce] });
  const missing = `${JSON.stringify(TAGS)}.some(tag=>!customElements.get(tag))`;
  await write('dist/frosty-games.js', `${BOM}if(${missing}){${code}}\n`);
}

/** dist/cdn. What loads on demand is built on its own, so that a tag is one request and shares no chunk. */
async function buildModules() {
  const lazy = new Map();
  const loadOnDemand = {
    name: 'load-on-demand',
    enforce: 'pre',
    async resolveDynamicImport(specifier, importer) {
      const { id } = await this.resolve(specifier, importer);
      const name = `lazy/${basename(dirname(id))}-${basename(id, '.ts')}.js`;
      lazy.set(name, relative('.', id));
      return { id: `./${name}`, external: true };
    },
  };
  for (const tag of TAGS) {
    await write(
      `dist/cdn/${tag}.js`,
      await bundle(`src/elements/${tag}/index.ts`, { format: 'es', plugins: [loadOnDemand] }),
    );
  }
  for (const [name, entry] of lazy) await write(`dist/cdn/${name}`, await bundle(entry, { format: 'es' }));
}

export async function buildScripts() {
  await buildClassic();
  await buildModules();
  await buildLicences();
  await copyFile('src/frosty-games.css', 'dist/frosty-games.css');
}
