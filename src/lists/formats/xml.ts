import { HTML_PAGE, startOf, XML_FILE } from '../format.js';
import { htmlText } from '../html-text.js';
import { parseMarkup } from '../parse-markup.js';
import { PAIR, type Table } from '../table.js';
import { fileError } from './file-error.js';

// Children are walked, since a selector with an id searches the whole document, and every entry has the same ids.
function childrenOf(parent: Element | undefined, name: string): Element[] {
  const children: Element[] = [];
  for (let element = parent?.firstElementChild; element; element = element.nextElementSibling)
    if (element.tagName === name) children.push(element);
  return children;
}

/** The text of a child itself, without that of the grammar notes inside it. */
function childText(parent: Element | undefined, name: string): string {
  let text = '';
  for (let node = childrenOf(parent, name)[0]?.firstChild; node; node = node.nextSibling)
    if (node instanceof Text) text += node.data;
  return text;
}

function tableOf(root: Element, selector: string, cellsOf: (entry: Element) => string[]): Table {
  const rows = Array.from(root.querySelectorAll(selector), (entry, index) => ({
    line: index + 1,
    cells: cellsOf(entry),
  }));
  return { rows, hasHeader: false, roles: PAIR };
}

/** Some files give a language's name where its code belongs. */
const languageTag = (text?: string | null) => /^[a-z]{2,3}([-_@][a-z\d]+)*$/i.exec(text?.trim() ?? '')?.[0];

const readKvtml1 = (root: Element): Table => ({
  ...tableOf(root, 'e', (entry) => [childText(entry, 'o'), childText(entry, 't')]),
  lang: languageTag(root.querySelector('o[l]')?.getAttribute('l')),
});

const readKvtml2 = (root: Element): Table => ({
  ...tableOf(root, 'entries > entry', (entry) => {
    const translations = childrenOf(entry, 'translation');
    const original = translations.find(({ id }) => id === '0');
    const translated = translations.find((other) => other.id !== '0' && childrenOf(other, 'text').length);
    return [childText(original, 'text'), childText(original, 'comment'), childText(translated, 'text')];
  }),
  roles: ['word', 'clue', 'clue'],
  lang: languageTag(root.querySelector('identifier > locale')?.textContent),
});

const readGlossary = (root: Element): Table =>
  tableOf(root, 'ENTRY', (entry) =>
    ['CONCEPT', 'DEFINITION'].map((name) => htmlText(childText(entry, name))),
  );

export function readXml(text: string): Table {
  const start = startOf(text);
  if (!/<(kvtml|GLOSSARY)\b/.test(start)) {
    if (HTML_PAGE.test(start) || !XML_FILE.test(start)) throw fileError('not-a-list', { key: 'webPage' });
    throw fileError('not-a-list', { key: start.includes('<svg') ? 'picture' : 'otherXml' });
  }
  if (!('DOMParser' in globalThis)) throw fileError('not-a-list', { key: 'xmlNeedsBrowser' });
  const document = parseMarkup(text.trim(), 'application/xml');
  if (document.querySelector('parsererror')) throw fileError('not-a-list', { key: 'brokenXml' });
  const root = document.documentElement;
  if (root.tagName === 'GLOSSARY') return readGlossary(root);
  return root.querySelector('entries') ? readKvtml2(root) : readKvtml1(root);
}
