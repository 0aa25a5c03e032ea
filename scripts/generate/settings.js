// A tag's settings come from its schema, which the manifest's analyzer can't follow. TypeScript's checker can.
import ts from 'typescript';
import { importSource } from '../build/bundle.js';

const TABLE = 'src/core/games/index.ts';
const PICKER = 'src/elements/parts/letter-picker/settings.ts';

const { options } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
const program = ts.createProgram([TABLE, PICKER], options);
const checker = program.getTypeChecker();
const { attributeName } = await importSource('src/core/settings.ts');

const typeOfField = (type, name) => checker.getTypeOfSymbol(type.getProperty(name));

/** What a module exports under a name, with its type. */
async function exportOf(path, name) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(path));
  const type = checker.getTypeOfSymbol(checker.tryGetMemberInModuleExports(name, module));
  return [(await importSource(path))[name], type];
}

const [games, tableType] = await exportOf(TABLE, 'GAMES');

/** Each tag's schema, with its type. */
const SCHEMAS = new Map([
  ...games.map(({ tag, schema }, row) => [
    tag,
    [schema, typeOfField(typeOfField(tableType, `${row}`), 'schema')],
  ]),
  ['letter-picker', await exportOf(PICKER, 'PICKER_SETTINGS')],
]);

/** A manifest field for each of a tag's settings. */
export function settingsOf(tag) {
  const [schema = {}, types] = SCHEMAS.get(tag === 'word-game' ? 'melt-frosty' : tag) ?? [];
  return Object.entries(schema).map(([property, setting]) => {
    const member = types.getProperty(property);
    const input = typeOfField(checker.getTypeOfSymbol(member), 'input');
    const fallback = setting.default === undefined ? '' : ` The default is \`${setting.default}\`.`;
    const keeps =
      setting.restarts === false && tag !== 'letter-picker' ? ' A change keeps the game in play.' : '';
    return {
      kind: 'field',
      name: property,
      type: { text: checker.typeToString(input, undefined, ts.TypeFormatFlags.NoTruncation) },
      description: ts.displayPartsToString(member.getDocumentationComment(checker)) + fallback + keeps,
      attribute: setting.type === 'object' ? undefined : attributeName(property),
    };
  });
}
