// What a heap of handed-in results comes to, list by list.
import { pupilKeyOf } from '../../core/attempts.js';
import { needsPractice, type WordResult } from '../../core/results.js';
import { type HandIn, isFirstVersionCode } from '../../formats/result-code.js';
import { remembered } from '../draft/draft.js';
import { titleOfWords } from '../shelf/shelf.js';
import type { Key, Texts } from '../texts.js';
import { handInOf, type StoredResult } from './stored-result.js';
import { isOneSlipApart, toldApart, type Version, versionsOf, wordsIn } from './versions.js';

interface ReadResult extends StoredResult {
  readonly handIn: HandIn;
}

export interface Attempt extends ReadResult {
  readonly pupil: string;
  /** Which of this pupil's attempts at the list it is, from 1. Its code knows of those that were never handed in. */
  readonly number: number;
  /** Whether it may be the first of another pupil with that name, and the teacher has not said. */
  readonly isInDoubt: boolean;
  /** In the order of the list's `columns`. */
  readonly results: readonly (WordResult | undefined)[];
}

export interface ListResults {
  /** Those of its versions, from the latest. */
  readonly ids: readonly string[];
  readonly name: string;
  /** How it was played, unless that was by guessing or spelling. */
  readonly activity?: string;
  /** Those of its latest version. */
  readonly words: readonly string[];
  /** A label for each of those words, and then for each that only an earlier version had. */
  readonly columns: readonly string[];
  /** By pupil, and then in the order they were made. */
  readonly attempts: readonly Attempt[];
  readonly pupils: readonly string[];
  /** The result that was made last. */
  readonly last: Pick<HandIn, 'date' | 'time'>;
}

export interface HardWord {
  readonly word: string;
  readonly column: number;
  readonly missed: number;
  /** How many found it, and still need practice. */
  readonly barely: number;
}

export const titleOf = ({ name, words }: ListResults): string => name || titleOfWords(words);

const ACTIVITY_LABELS = new Map<string, Key>([
  ['unscramble', 'purpose-unscramble'],
  ['search', 'purpose-word-search'],
  ['pairs', 'purpose-word-pairs'],
]);

/** The title, with the activity. One of a later release goes by its own name. */
export function labelOf(list: ListResults, t: Texts): string {
  if (!list.activity) return titleOf(list);
  const key = ACTIVITY_LABELS.get(list.activity);
  return `${titleOf(list)} – ${key ? t(key) : list.activity}`;
}

/** The columns of a list, and a function that puts a result's words in them. A corrected word keeps its column. */
function columnsFor(words: readonly string[]) {
  const columns = toldApart(words);
  const places = new Map(columns.map((label, place) => [label, place]));
  const inColumns = (handIn: HandIn) => {
    const labels = toldApart(wordsIn(handIn));
    const own = new Set(labels);
    const results: (WordResult | undefined)[] = [];
    for (const [place, label] of labels.entries()) {
      const standing = place < words.length ? columns[place] : undefined;
      const isCorrected =
        !places.has(label) && standing && !own.has(standing) && isOneSlipApart(label, standing);
      if (!isCorrected && !places.has(label)) places.set(label, columns.push(label) - 1);
      results[places.get(label) ?? place] = handIn.results[place];
    }
    return results;
  };
  return { columns, inColumns };
}

function listOf(versions: readonly Version<ReadResult>[], compare: Intl.Collator['compare']): ListResults {
  const [{ name = '', activity, words = [] } = {}] = versions;
  const { columns, inColumns } = columnsFor(words);
  const inOrder = versions
    .flatMap(({ results }) => results)
    .sort((one, other) => one.handIn.time - other.handIn.time);
  const byPupil = new Map<string, Attempt[]>();
  for (const { code, pupil, handIn } of inOrder) {
    const key = pupilKeyOf(pupil ?? handIn.name);
    const own = byPupil.get(key) ?? [];
    const before = own.at(-1);
    own.push({
      code,
      handIn,
      pupil: pupil ?? handIn.name,
      number: Math.max((before?.number ?? 0) + 1, handIn.attempt ?? 1),
      isInDoubt: !!before && pupil === undefined && !handIn.attempt,
      results: inColumns(handIn),
    });
    byPupil.set(key, own);
  }
  const nameOf = ([first]: readonly Attempt[]) => first?.pupil ?? '';
  const pupils = [...byPupil.values()].sort((one, other) => compare(nameOf(one), nameOf(other)));
  return {
    ids: versions.map(({ id }) => id),
    name,
    activity,
    words,
    columns,
    attempts: pupils.flat(),
    pupils: pupils.map(nameOf),
    last: inOrder.at(-1)?.handIn ?? { date: '', time: 0 },
  };
}

/** The lists, from the one that was played last. */
export function listsOf(stored: readonly StoredResult[], language: string): ListResults[] {
  const results = stored
    .flatMap((result) => {
      const handIn = handInOf(result);
      return handIn ? { ...result, handIn } : [];
    })
    .sort((one, other) => one.handIn.time - other.handIn.time);
  const { compare } = new Intl.Collator(language, { numeric: true });
  return versionsOf(results)
    .map((versions) => listOf(versions, compare))
    .sort((one, other) => other.last.time - one.last.time);
}

/** A version 1 code doesn't say how its words were played, so it is given the activity of its list. */
export const withActivity = remembered((list: ListResults, activity): ListResults => ({
  ...list,
  attempts: list.attempts.map((attempt) =>
    isFirstVersionCode(attempt.code) ? { ...attempt, handIn: { ...attempt.handIn, activity } } : attempt,
  ),
}));

export type Mark = 'found' | 'barely' | 'missed';

export function markOf({ results, handIn }: Attempt, column: number): Mark | undefined {
  const result = results[column];
  if (!result?.won) return result && 'missed';
  return needsPractice(result, handIn.activity) ? 'barely' : 'found';
}

/** The words that an attempt missed, and then the others that need practice. */
export function weakWordsOf({ columns }: ListResults, attempt: Attempt): string[] {
  const marked = (mark: Mark) => columns.filter((_, column) => markOf(attempt, column) === mark);
  return [...marked('missed'), ...marked('barely')];
}

/** Only these count for the class: by the next, the answers are known. */
export const firstAttemptsOf = ({ attempts }: ListResults): Attempt[] =>
  attempts.filter(({ number }) => number === 1);

/** The words that anyone needs to practise, from the one that most pupils do. */
export function hardWordsOf(list: ListResults): HardWord[] {
  const firsts = firstAttemptsOf(list);
  const count = (column: number, mark: Mark) =>
    firsts.filter((attempt) => markOf(attempt, column) === mark).length;
  const pupilsOf = ({ missed, barely }: HardWord) => missed + barely;
  return list.columns
    .map((word, column) => ({
      word,
      column,
      missed: count(column, 'missed'),
      barely: count(column, 'barely'),
    }))
    .filter(pupilsOf)
    .sort((one, other) => pupilsOf(other) - pupilsOf(one) || other.missed - one.missed);
}
