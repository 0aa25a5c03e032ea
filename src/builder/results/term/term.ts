// What the codes of a term come to: pupils by weeks.
import { pupilKeyOf } from '../../../core/attempts.js';
import { weekName } from '../../../core/games/word-week/sets.js';
import type { SlipReport } from '../../../core/games/word-week/report.js';
import { remembered } from '../../draft/draft.js';
import type { Texts } from '../../texts.js';
import type { StoredResult } from '../stored-result.js';
import { toldApart } from '../versions.js';
import { type HandedIn, inOrder, isOnlyExpected, latestOf } from './histories.js';
import { type Column, columnsOf, nameOf } from './weeks.js';
import { countedTestOf, isDone, joinedSlips, rightIn, sumOf, wordKeyOf, type Work, workOf } from './work.js';

export interface TermPupil {
  readonly name: string;
  /** From the latest. */
  readonly histories: readonly HandedIn[];
  /** Of their latest hand-in. There is none if they are only on the class list. */
  readonly date?: string;
  /** For each of the term's weeks. There is none where no hand-in of theirs reaches it. */
  readonly work: readonly (Work | undefined)[];
  /** From the word that slipped most often, and then from the latest week. */
  readonly slips: readonly SlipReport[];
  /** The keys of those words that have left the list, such as a slip of the teacher's own. */
  readonly formerWords: ReadonlySet<string>;
}

export interface TermResults {
  readonly id: string;
  readonly term: number;
  readonly name: string;
  /** Of the latest hand-in. */
  readonly date: string;
  /** Up to the latest in which anyone has done anything. */
  readonly weeks: readonly { readonly name: string; readonly isFormer: boolean }[];
  readonly pupils: readonly TermPupil[];
}

export const termIdOf = (term: number): string => `term-${term}`;

const ownerOf = ({ pupil, report }: HandedIn): string => pupil ?? report.name;

function grouped<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    if (!groups.has(keyOf(item))) groups.set(keyOf(item), []);
    groups.get(keyOf(item))?.push(item);
  }
  return groups;
}

function pupilOf(histories: readonly HandedIn[], columns: readonly Column[]): TermPupil {
  const work = columns.map((column) => {
    const weeks = histories.flatMap(({ report }) => column.weeks.get(report) ?? []);
    return weeks.length ? workOf(weeks) : undefined;
  });
  const slips = joinedSlips([
    ...work.toReversed().flatMap((week) => week?.slips ?? []),
    ...histories.flatMap(({ report }) => report.otherSlips),
  ]);
  // The teacher's spelling of the name, where she has given one.
  const named = histories.find(isOnlyExpected) ?? histories[0];
  return {
    name: named ? ownerOf(named) : '',
    histories,
    date: histories.find((history) => !isOnlyExpected(history))?.report.date,
    work,
    formerWords: new Set(
      histories.flatMap(({ report }) => report.otherSlips.map(({ word }) => wordKeyOf(word))),
    ),
    slips: slips.sort((one, other) => other.count - one.count),
  };
}

/** With no start date every week is open, and those that nobody has come to would only be empty columns. */
function columnsInUse(histories: readonly HandedIn[]): Column[] {
  const hasWork = ({ weeks }: Column) => [...weeks.values()].some((week) => isDone(workOf([week])));
  const columns = columnsOf(histories.map(({ report }) => report)).filter(
    (column) => !column.isFormer || hasWork(column),
  );
  return columns.slice(0, Math.max(columns.findLastIndex(hasWork), 0) + 1);
}

function termOf(
  term: number,
  histories: readonly HandedIn[],
  compare: Intl.Collator['compare'],
): TermResults {
  const columns = columnsInUse(histories);
  const byPupil = grouped(histories, (history) => pupilKeyOf(ownerOf(history)));
  return {
    id: termIdOf(term),
    term,
    name: histories.find(({ report }) => report.listName)?.report.listName ?? '',
    date: histories[0]?.report.date ?? '',
    weeks: columns.map((column) => ({ name: nameOf(column), isFormer: column.isFormer })),
    pupils: Array.from(byPupil.values(), (own) => pupilOf(own, columns)).sort((one, other) =>
      compare(one.name, other.name),
    ),
  };
}

/** The terms, from the one that was handed in last. */
export function termsOf(stored: readonly StoredResult[], language: string): TermResults[] {
  const histories = latestOf(stored).sort(
    (one, other) => inOrder(other.report.date, one.report.date) || inOrder(one.code, other.code),
  );
  const { compare } = new Intl.Collator(language, { numeric: true });
  return Array.from(
    grouped(histories, ({ report }) => report.term),
    ([term, own]) => termOf(term, own, compare),
  );
}

export const termTitleOf = ({ name }: TermResults, t: Texts): string => name || t('termUntitled');

export const weekLabelsOf = (term: TermResults, t: Texts): string[] =>
  toldApart(
    term.weeks.map(({ name, isFormer }) => {
      const label = weekName(t, { name }) || t('termWeek');
      return isFormer ? t('termFormerWeek', { name: label }) : label;
    }),
  );

/** A pupil's slips on the words that are still in the list. */
export const listedSlipsOf = ({ slips, formerWords }: TermPupil): SlipReport[] =>
  slips.filter(({ word }) => !formerWords.has(wordKeyOf(word)));

/** Over the tests that count. */
export const totalsOf = remembered(({ work }: TermPupil) => {
  const tests = work.flatMap((week) => countedTestOf(week) ?? []);
  return {
    count: tests.length,
    won: sumOf(tests.map(rightIn)),
    total: sumOf(tests.map(({ total }) => total)),
  };
});

/** Those with no hand-in that reaches a week, and those whose hand-in has no test of it. */
export function missingIn({ pupils }: TermResults, week: number) {
  return {
    absent: pupils.filter(({ work }) => !work[week]),
    untested: pupils.filter(({ work }) => work[week]?.tests.length === 0),
  };
}
