// How a typed list is written, judged by its first lines.
import { isCapitalised, isLowerCase, share, wordCount } from '../cells.js';
import { isNumberedPart, namesOf } from '../columns/names.js';
import type { NoteKey } from '../notes/note.js';
import type { Separator, Warning } from '../table.js';
import {
  CLUE_START,
  COMMA,
  ENDS_IN_COMMA,
  LOOSE_DASH,
  sharedSigns,
  splitAt,
  splitBrackets,
} from './clues.js';
import type { Line } from './lines.js';
import { markerOf } from './markers.js';

export interface Style {
  marker: RegExp;
  /** The line of a title that is not played. */
  titleLine?: number;
  /** Whether the first line is only guessed to be a title. */
  hasGuessedTitle: boolean;
  /** Whether most lines have a marker, a tab or a clue. */
  isMarked: boolean;
  isTabbed: boolean;
  hasClues: boolean;
  /** Whether most lines are something other than a label such as "Week 3". */
  hasOtherWords: boolean;
  /** Whether several tabs in a row only line the clues up. */
  tabsAlign: boolean;
  signs?: string;
  hasLooseDashes: boolean;
  hasBrackets: boolean;
  commasSeparate: boolean;
  /** Whether each word has its clue on the line below. */
  alternates: boolean;
  warnings: Warning[];
}

const TITLE_WORD =
  /\b(?:spellings?|vocabulary|vocab|word ?list|words|homework|vocabulario|vocabulaire|wortschatz|lernwörter)(?:$| ?[\d:(–-]| (?:for|list|test|to)\b)/i;

/** Whether a line speaks of a list, as "Year 4 spellings" does. */
export const isListLabel = (text: string): boolean =>
  isNumberedPart(text) || (isCapitalised(text) && TITLE_WORD.test(text));

function looksLikeTitle([first, second, ...rest]: readonly Line[]): boolean {
  const [third] = rest;
  if (!first || !second || !third || first.text.includes('\t')) return false;
  const others = [second, ...rest].map(({ text }) => text);
  if (others.slice(0, 2).some(isListLabel)) return false;
  if (CLUE_START.test(first.text))
    return isNumberedPart(first.text) && !others.some((text) => CLUE_START.test(text));
  if (COMMA.test(first.text) && !isNumberedPart(first.text)) return false;
  const standsOut = isCapitalised(first.text) && others.every(isLowerCase);
  if (wordCount(first.text) === 1 && namesOf([first.text])[0] === 'word') return standsOut;
  const isSetApart =
    second.line > first.line + 1 && rest.every(({ line }, place) => line === second.line + place + 1);
  const allHaveClues = others.every((text) => text.includes('\t') || CLUE_START.test(text));
  return isListLabel(first.text) || (isSetApart && (standsOut || allHaveClues || wordCount(first.text) > 2));
}

function areTabsForAligning(texts: readonly string[]): boolean {
  const rows = texts.filter((text) => text.includes('\t')).map((text) => text.split('\t'));
  return rows.every((cells) => cells.filter((cell) => cell.trim()).length <= 2);
}

/** Whether every second line reads as a clue: by its length, or in a short list by its full stop or its bullet. */
function isAlternating(written: readonly string[], marker: RegExp): boolean {
  const isWord = (text: string) => wordCount(text.replace(marker, '')) <= 2 && !CLUE_START.test(text);
  const isClue = (text: string, word = '') =>
    (marker.test(text) && !marker.test(word)) ||
    (wordCount(text) >= 3 && (written.length >= 6 || text.endsWith('.')));
  return (
    written.length >= 4 &&
    written.length % 2 === 0 &&
    written.every((text, place) => (place % 2 ? isClue(text, written[place - 1]) : isWord(text)))
  );
}

/** "Hello, world" and "Good day, sir" are phrases, where "cat, purrs" is more likely a word and its clue. */
export const arePhrases = (texts: readonly string[]): boolean =>
  texts.every(isCapitalised) &&
  (share(texts, (text) => wordCount(text.split(COMMA, 1)[0] ?? '') > 1) >= 0.5 ||
    texts.every((text) => /[!?]$/.test(text)));

export const areWordsInRows = (texts: readonly string[]): boolean =>
  share(texts, (text) => text.split(COMMA, 3).length > 2) > 0.5 &&
  texts.every((text) => text.split(COMMA).every((piece) => wordCount(piece) <= 2));

export function styleOf(sample: readonly Line[], separator?: Separator): Style {
  const written = sample.map(({ text }) => text);
  const marker = markerOf(written);
  const [first = '', ...rest] = written;
  const isHeader = namesOf(splitAt(first, CLUE_START) ?? []).includes('clue');
  const hasTitle = rest.length > 0 && !marker.test(first) && rest.every((text) => marker.test(text));
  const hasGuessedTitle = !hasTitle && !marker.test(first) && looksLikeTitle(sample);
  const lines = sample.slice(hasTitle || hasGuessedTitle ? 1 : 0);
  const texts = lines.map(({ text }) => text.replace(marker, ''));
  const mostly = (test: (text: string) => boolean) => share(texts, test) >= 0.5;

  const warnings: Warning[] = [];
  const warn = (line: Line | undefined, key: NoteKey) =>
    line && warnings.push({ line: line.line, message: { key } });
  const style: Style = {
    marker,
    titleLine: hasTitle ? sample[0]?.line : undefined,
    hasGuessedTitle,
    isMarked: lines.length > 2 && share(lines, ({ text }) => marker.test(text)) > 0.5,
    isTabbed: false,
    hasClues: mostly((text) => CLUE_START.test(text)),
    hasOtherWords: !mostly(isNumberedPart),
    tabsAlign: areTabsForAligning(texts),
    hasLooseDashes: separator === 'dash',
    hasBrackets: separator === 'brackets',
    commasSeparate: separator === 'words',
    alternates: false,
    warnings,
  };
  if (separator) return style;

  const hasClue = (text: string) => text.includes('\t') || CLUE_START.test(text);
  const bare = texts.filter((text) => !hasClue(text));
  const isOneLine =
    written.length - (hasGuessedTitle || ((hasTitle || isHeader) && rest.length > 1) ? 1 : 0) <= 1;
  const hasTabs = texts.some((text) => text.includes('\t'));
  style.isTabbed = mostly((text) => text.includes('\t'));
  style.commasSeparate =
    isOneLine ||
    (texts.length > 1 &&
      texts.slice(isHeader && rest.length > 1 ? 1 : 0, -1).every((text) => ENDS_IN_COMMA.test(text)));
  style.signs = hasTabs ? undefined : sharedSigns(texts);
  style.hasLooseDashes =
    texts.length > 1 && share(texts, (text) => hasClue(text) || LOOSE_DASH.test(text)) > 0.5;
  style.hasBrackets =
    texts.length > 1 && !style.commasSeparate && mostly((text) => !hasClue(text) && !!splitBrackets(text));
  style.alternates =
    !hasTabs &&
    !style.isMarked &&
    !style.signs &&
    isAlternating(
      lines.map(({ text }) => text),
      marker,
    );

  if (style.signs === ' / ') warn(lines[0], 'slash');
  if (style.signs === '  ' && !texts.some((text) => text.includes('   '))) warn(lines[0], 'spaces');
  if (style.alternates) warn(lines[1], 'alternates');
  if (style.signs || style.alternates || style.hasBrackets || style.hasLooseDashes || style.commasSeparate)
    return style;

  const withCommas = bare.filter((text) => COMMA.test(text));
  if (withCommas.length > texts.length / 2 && !arePhrases(withCommas)) {
    style.commasSeparate = areWordsInRows(texts);
    warn(lines[0], style.commasSeparate ? 'commasSeparate' : 'commasInWords');
  } else if (texts.length > 2 && texts.every((text) => /^[^\s-]+-\S+ \S+ \S/.test(text))) {
    style.signs = '-';
    warn(lines[0], 'hyphen');
  }
  return style;
}
