// What the builder, the block and the theme editor know of the themes' files and of the properties' defaults.
import { parse, walk } from 'css-tree';
import { readFile } from 'node:fs/promises';

const LOOKS = ['ink', 'night', 'chalk', 'clear'];

async function declarationsOf(name) {
  const declarations = {};
  walk(parse(await readFile(`src/themes/${name}.css`, 'utf8')), ({ type, property, value }) => {
    if (type === 'Declaration' && property.startsWith('--frosty-'))
      declarations[property] = value.value.trim().replace(/\s+/g, ' ');
  });
  return [name, declarations];
}

export async function looks(elements) {
  const defaults = elements
    .flatMap(({ cssProperties = [] }) => cssProperties)
    .filter(
      (property, _, all) => property.default && property === all.find(({ name }) => name === property.name),
    )
    .map((property) => [property.name, property.default]);
  return `import type { Theme } from '../formats/theme.js';

    /** The looks in src/themes. */
    export const LOOK_FILES = ${JSON.stringify(Object.fromEntries(await Promise.all(LOOKS.map(declarationsOf))))};

    /** The documented defaults. The other properties follow from these, or from the page. */
    export const DEFAULTS: Theme = ${JSON.stringify(Object.fromEntries(defaults))};`;
}
