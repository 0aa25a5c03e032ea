import type { Found } from '../collect.js';
import { htmlText } from '../html-text.js';
import { parseMarkup } from '../parse-markup.js';
import { notAList, webPage } from '../refusals.js';

const HTML_PAGE = /<(!doctype html|html|head|body|meta)[\s>]/i;
const XML_FILE = /<(\?xml|!doctype|kvtml|glossary|svg\s+xmlns)/i;
const SAMPLE_CHARACTERS = 2000;

/** Typed words may start with a tag and stay text. A file that also ends with one is markup. */
export function isMarkup(text: string, isFile: boolean): boolean {
  const start = text.trimStart().slice(0, SAMPLE_CHARACTERS);
  if (/^<!doctype html/im.test(start)) return true;
  return (
    /^<[a-z!?]/i.test(start) &&
    (HTML_PAGE.test(start) || XML_FILE.test(start) || (isFile && text.trimEnd().endsWith('>')))
  );
}

const child = (parent: Element | undefined, name: string) =>
  [...(parent?.children ?? [])].find((element) => element.tagName === name);

/** An element's own text, without that of the grammar notes inside it. */
const ownText = (element?: Element) =>
  [...(element?.childNodes ?? [])].map((node) => (node instanceof Text ? node.data : '')).join('');

const rowsOf = (root: Element, selector: string, read: (entry: Element) => { word: string; clue: string }) =>
  Array.from(root.querySelectorAll(selector), (entry, index) => ({ line: index + 1, ...read(entry) }));

/** Some files give a language's name where its code belongs. */
const languageTag = (text?: string | null) => /^[a-z]{2,3}([-_@]\w+)*$/i.exec(text?.trim() ?? '')?.[0];

const readKvtml1 = (root: Element): Found => ({
  lang: languageTag(root.querySelector('o[l]')?.getAttribute('l')),
  rows: rowsOf(root, 'e', (entry) => ({
    word: ownText(child(entry, 'o')),
    clue: ownText(child(entry, 't')),
  })),
});

const readKvtml2 = (root: Element): Found => ({
  lang: languageTag(root.querySelector('identifier > locale')?.textContent),
  rows: rowsOf(root, 'entries > entry', (entry) => {
    const original = entry.querySelector('translation[id="0"]') ?? undefined;
    const translated = entry.querySelector('translation:not([id="0"]) > text') ?? undefined;
    return {
      word: ownText(child(original, 'text')),
      clue: ownText(child(original, 'comment')) || ownText(translated),
    };
  }),
});

const readGlossary = (root: Element): Found => ({
  rows: rowsOf(root, 'ENTRY', (entry) => ({
    word: htmlText(ownText(child(entry, 'CONCEPT'))),
    clue: htmlText(ownText(child(entry, 'DEFINITION'))),
  })),
});

export function readXml(text: string): Found {
  const start = text.trimStart().slice(0, SAMPLE_CHARACTERS);
  if (!/<(kvtml|GLOSSARY)\b/.test(start)) {
    if (HTML_PAGE.test(start) || !XML_FILE.test(start)) throw webPage();
    throw notAList(start.includes('<svg') ? 'a picture' : 'XML, but neither KVTML nor a Moodle glossary');
  }
  if (!('DOMParser' in globalThis)) throw notAList('XML, which only a browser can read');
  const document = parseMarkup(text.trim(), 'application/xml');
  if (document.querySelector('parsererror')) throw notAList('broken XML', 'Export the list again.');
  const root = document.documentElement;
  if (root.tagName === 'GLOSSARY') return readGlossary(root);
  return root.querySelector('entries') ? readKvtml2(root) : readKvtml1(root);
}
