// How the modules in dist/cdn share their code.

/**
 * Left alone, the bundler makes a chunk for each set of tags that share a file: some thirty for one game, which
 * compress badly. These are layers instead. Each takes the files that it names, and whatever those import that no
 * earlier layer has taken. What loads late is in none of them.
 */
const LAYERS = {
  element: [
    'elements/base/(element|settings|styles|theme|context|input|keys).ts',
    'core/(random|shape|games/word/part-settings).ts',
    '@lit/context/lib/create-context.js',
    'lit/directives/(class-map|if-defined|keyed|ref).js',
  ],
  text: ['core/text/(folding|letter-settings).ts', 'elements/base/arrows.ts'],
  alphabets: ['core/text/(keyboard|scrambling).ts'],
  keys: ['elements/parts/letter-picker/'],
  game: [
    'elements/base/(game-element|game-styles|icons|text).ts',
    'formats/saved-game/(index|long-fields).ts',
    'core/saving.ts',
  ],
  lists: [
    'elements/lists/',
    'core/(attempts|results|text/gaps).ts',
    'locales/en/games/lists.ts',
    'elements/parts/results/hand-in-file.ts',
  ],
  figure: ['elements/parts/frosty-seven/'],
  words: ['elements/words/(element|board|styles).ts', 'core/games/word/definition.ts'],
  pennies: ['elements/parts/pennies/', 'core/games/penny-drop/strategies.ts', 'locales/en/games/penny.ts'],
  boards: ['elements/boards/(element|styles).ts', 'core/games/boards/'],
};

export const CODE_SPLITTING = {
  groups: Object.entries(LAYERS).map(([name, paths]) => ({
    name,
    test: new RegExp(paths.join('|').replaceAll('.', '\\.')),
    tags: ['$initial'],
  })),
};

/** A module's code, which also names the chunks that its chunks import, so that a browser asks for all of them at once. */
export function withoutChains({ code, imports }, files) {
  const needed = new Set(imports);
  for (const name of needed) {
    for (const further of files.find(({ fileName }) => fileName === name).imports) needed.add(further);
  }
  const unnamed = [...needed].filter((name) => !imports.includes(name));
  return code + unnamed.map((name) => `import"./${name}";`).join('');
}
