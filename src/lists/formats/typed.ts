import { INVISIBLE } from '../../core/word/letters.js';
import type { Row } from '../collect.js';
import { namesBothColumns } from '../headers.js';

interface Line {
  line: number;
  text: string;
}

/** `1.`, `1)`, `(1)`, `a)` or a bullet. Word writes its bullets in a private part of Unicode. */
const MARKER =
  /^(?:(?:\p{Nd}+(?:\.-|[-.)/])|\(?(?:\p{Nd}+|\p{L}|[ivx]+)\)|[-*+–—·\u2022\u2023\u2043\u25a0-\u25ff\u2610-\u2612\u2713\u2714\u27a2\u27a4\uf000-\uf0ff]|o(?=\t))(?:\s+|$)|[•・①-⑳]|（\p{Nd}+）|\p{Nd}+[.)、．）](?=\p{L}))/u;
/** `1 - `, `1 `, `a. ` or `一、`. These could start a word, so they count only in a list that counts with them. */
const LOOSE_MARKER = /^(?:(\d+)(?: ?[-–—:])?\s|([a-z])\.\s|([一二三四五六七八九十]+)、)\s*/i;
const CLUE_START = /\t|\s[-–—=](?:\s|$)|:\s|：/;
const COMMA = /[,;，、；،؛]/;
const ENDS_IN_COMMA = /[,;，、；،؛]$/;
const HEADING = /^#|[:：]$/;
/** Markdown's bold at the start of an entry. Its stars would pass for hidden letters. */
const BOLD = /^(\S{1,4} +)?\*\*([^*\n]+)\*\*/gm;
/** A line with none of these is one bare word. */
const PUNCTUATED = /[^a-z'\xc0-\u052f]/i;
const SAMPLE_LINES = 1000;

export const dropMarker = (text: string): string => text.trim().replace(MARKER, '');

/** Undoes a spreadsheet's quoting. */
const unquote = (text: string) => /^"((?:[^"]|"")+)"$/.exec(text)?.[1]?.replaceAll('""', '"') ?? text;

function* linesOf(text: string): Generator<Line> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const content = text.slice(start, end).trim();
    if (content) yield { line, text: content };
    start = end + 1;
  }
}

function splitClue(text: string): [word: string, clue?: string] {
  const match = CLUE_START.exec(text);
  if (!match) return [text];
  const clue = text.slice(match.index + match[0].length).trim();
  const isQuotedCell = match[0] === '\t' && (text.startsWith('"') || /^".*(""|[,;])/.test(clue));
  return [text.slice(0, match.index), isQuotedCell ? unquote(clue) : clue];
}

/** How the list is laid out, judged by its first lines. */
function layoutOf(text: string) {
  const sample: Line[] = [];
  for (const line of linesOf(text)) if (!HEADING.test(line.text) && sample.push(line) === SAMPLE_LINES) break;
  const texts = sample.map((line) => line.text);
  const [first = '', ...rest] = texts;

  const counters = texts.slice(0, 3).map((line) => LOOSE_MARKER.exec(line)?.slice(1).join('') ?? '');
  const hasRowNumbers = texts.every((line) => /^\d+\t/.test(line));
  const marker = hasRowNumbers || /^,?(1,2|a,b|一,二)(,|$)/i.test(counters.join()) ? LOOSE_MARKER : MARKER;
  const [word, clue = ''] = splitClue(first);
  // "front - back" and "question - answer" are as likely to be a pair of opposites.
  const isHeader = namesBothColumns([word, clue]) && !/front.*back|question.*answer/i.test(first);
  const hasTitle =
    rest.length > 0 && (isHeader || (!marker.test(first) && rest.every((line) => marker.test(line))));
  const separated = texts
    .slice(hasTitle && rest.length > 1 ? 1 : 0, -1)
    .every((line) => ENDS_IN_COMMA.test(line));
  return { marker, titleLine: hasTitle ? sample[0]?.line : 0, separated };
}

/** One entry a line. `commasSeparate` overrules what the layout suggests. */
export function* readTyped(written: string, commasSeparate?: boolean): Generator<Row> {
  const text = written.replace(INVISIBLE, '').replace(BOLD, '$1$2');
  const { marker, titleLine, separated } = layoutOf(text);
  const splitsAtCommas = commasSeparate ?? separated;
  for (const { line, text: content } of linesOf(text)) {
    if (line !== titleLine && !PUNCTUATED.test(content)) {
      yield { line, word: content };
    } else if (line === titleLine || HEADING.test(content)) {
      yield { line, word: content, heading: true };
    } else {
      const unmarked = content.replace(marker, '');
      const [head, clue] = splitClue(splitsAtCommas ? unmarked.replace(ENDS_IN_COMMA, '') : unmarked);
      const words = splitsAtCommas ? head.split(COMMA).map(dropMarker).filter(Boolean) : [head.trim()];
      for (const [index, word] of words.entries()) {
        yield { line, word: unquote(word), clue: index === words.length - 1 ? clue : undefined };
      }
    }
  }
}
