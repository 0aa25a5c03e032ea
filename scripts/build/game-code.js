import { importSource, splitCommonJs } from './bundle.js';
import { FOLDERS } from './tags.js';

const { GAME_TAGS } = await importSource('src/core/games/index.ts');

/** The builder's puzzle is in its own game's tag, and its words have been read. So these are never loaded. */
const NOT_FOR_A_PUZZLE = /\/src\/(formats\/puzzle|lists\/load)\.ts$/;

const TRANSLATION = /\/src\/locales\/(?!en\/|tables\/)([^/]+)\/[^/]+$/;

/** The `GameCode` of src/export/game-script.ts. */
export async function gameCode() {
  const games = Object.fromEntries(GAME_TAGS.map((tag) => [tag, `src/${FOLDERS[tag]}/index.ts`]));
  const files = await splitCommonJs({ ...games, 'every-tag': 'src/script.ts' });
  const sources = new Map(files.map(({ fileName, facadeModuleId }) => [fileName, facadeModuleId ?? '']));
  return Object.fromEntries(
    files.map(({ fileName, code, imports, dynamicImports }) => {
      const late = dynamicImports.filter((name) => !NOT_FOR_A_PUZZLE.test(sources.get(name)));
      const needs = [...imports, ...late].map((name) => `./${name}`);
      return [`./${fileName}`, { code, needs, language: TRANSLATION.exec(sources.get(fileName))?.[1] }];
    }),
  );
}
