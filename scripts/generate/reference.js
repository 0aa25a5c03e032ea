import { importSource } from '../build/bundle.js';

const code = (text) => `\`${text}\``;

function table(title, headings, rows) {
  if (!rows?.length) return '';
  const line = (cells) => `| ${cells.map((cell = '') => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [`### ${title}\n`, line(headings), line(headings.map(() => '---')), ...rows.map(line), ''].join(
    '\n',
  );
}

/** One cell for a member that each of these tags describes in its own way, or lacks. */
function sharedDescription(names, texts) {
  const ownersOf = (text) => names.filter((_, index) => texts[index] === text).join(', ');
  const distinct = [...new Set(texts.filter(Boolean))];
  if (distinct.length > 1) return distinct.map((text) => `On ${ownersOf(text)}: ${text}`).join(' ');
  const [text] = distinct;
  return texts.every(Boolean) ? text : `${text} Only on ${ownersOf(text)}.`;
}

/** The tables for tags that share most of their members, or for one tag. */
export function section(elements, title) {
  const names = elements.map(({ tagName }) => code(`<${tagName}>`));
  const rows = (list, cellsOf, isWanted = () => true) => {
    const lists = elements.map((element) => (element[list] ?? []).filter(isWanted));
    return [...new Map(lists.flat().map((item) => [item.name, item])).values()].map((item) => {
      const texts = lists.map((items) => items.find(({ name }) => name === item.name)?.description);
      return [...cellsOf(item), sharedDescription(names, texts)];
    });
  };
  const named = ({ name }) => [name ? code(name) : 'default'];
  const call = ({ name, parameters = [] }) => [
    code(`${name}(${parameters.map((each) => each.name + (each.optional ? '?' : '')).join(', ')})`),
  ];
  const field = ({ name, attribute, readonly }) => [
    code(name),
    attribute ? code(attribute) : readonly ? 'read-only' : '',
  ];
  const themed = (item) => [code(item.name), item.default && code(item.default)];
  const ofKind = (wanted) => (member) => member.kind === wanted;
  return [
    `## ${title ?? new Intl.ListFormat('en-GB').format(names)}\n`,
    elements.length === 1 ? `${elements[0].description}\n` : '',
    table('Properties', ['property', 'attribute', 'meaning'], rows('members', field, ofKind('field'))),
    table('Methods', ['method', 'what it does'], rows('members', call, ofKind('method'))),
    table('Events', ['event', 'detail'], rows('events', named)),
    table('Slots', ['slot', 'holds'], rows('slots', named)),
    table('Custom properties', ['property', 'default', 'sets'], rows('cssProperties', themed)),
    table('Parts', ['part', 'is'], rows('cssParts', named)),
    table('Custom states', ['state', 'when'], rows('cssStates', named)),
  ].join('\n');
}

async function messageKeys() {
  const groups = await importSource('src/locales/en/games.ts');
  // A key that two tags use is in both their groups.
  const rows = Object.entries(Object.assign({}, ...Object.values(groups))).map(([key, text]) => [
    code(key),
    text.other ?? text,
  ]);
  return `## Messages\n\n${table('Keys of the `messages` property', ['key', 'English'], rows)}`;
}

/** The generated half of docs/reference.md. */
export async function reference(elements) {
  const isWordGame = ({ members }) => members.some(({ name }) => name === 'giveUp');
  const isOfBoards = ({ events }) => events.some(({ name }) => name === 'word-found');
  const families = [isWordGame, isOfBoards].map((isMember) => elements.filter(isMember));
  const others = elements.filter((element) => !families.flat().includes(element)).map((element) => [element]);
  const sections = [...families, ...others].map((family) => section(family));
  return [...sections, await messageKeys()].join('\n');
}
