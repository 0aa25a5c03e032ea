// Finds a player's record of each set, and writes results into it.
import { pupilIdOf } from '../../attempts.js';
import { hash } from '../../random.js';
import { type ListEnd, starCountOf, type WordResult } from '../../results.js';
import { keysFor, type Playable, playerOf, type WeekTerm, wordLanguageOf } from './game.js';
import type { GameRecord, History, TestResult, WeekRecord, WordRecord } from './history.js';
import { afterAnswer } from './schedule.js';
import type { WordSet } from './sets.js';
import type { WeekGame } from './settings.js';

const MOST_MISSPELLINGS = 3;

/** The games in which a miss makes a word due. In the others, a wrong try is part of the game. */
const SPELLING: readonly Playable[] = ['spell', 'recall', 'write', 'test', 'revise'];
const WRITING: readonly Playable[] = ['write', 'test', 'revise'];

type Records = readonly (WeekRecord | undefined)[];

/**
 * A teacher may rename, renumber or edit a set, so a record goes to the one that has most of its words, or that has
 * its name and a third of them.
 */
function matchToSets(term: WeekTerm, weeks: History['weeks']): Records {
  const keyOf = keysFor(term);
  const fits = term.sets.flatMap(({ name, entries }, index) => {
    const keys = new Set(weeks.length ? entries.map(({ word }) => keyOf(word)) : []);
    return weeks.flatMap((record) => {
      const shared = record.words.filter((key) => keys.has(key)).length;
      const share = shared / Math.max(keys.size, record.words.length);
      const hasName = record.name === name;
      return share > (hasName ? 0.3 : 0.5) ? { index, record, share, hasName } : [];
    });
  });
  fits.sort((one, other) => other.share - one.share || +other.hasName - +one.hasName);
  const records: (WeekRecord | undefined)[] = term.sets.map(() => undefined);
  for (const { index, record } of fits) if (!records.includes(record)) records[index] ??= record;
  return records;
}

/** Matching reads every word of the term, and each move and each menu asks several times. */
const matches = new WeakMap<History['weeks'], { sets: readonly WordSet[]; lang: string; records: Records }>();

/** The present player's record of each set. */
export function recordsOf(term: WeekTerm): Records {
  const weeks = playerOf(term)?.weeks ?? [];
  const [{ sets }, lang, known] = [term, wordLanguageOf(term), matches.get(weeks)];
  if (known?.sets === sets && known.lang === lang) return known.records;
  const records = matchToSets(term, weeks);
  matches.set(weeks, { sets, lang, records });
  return records;
}

export const gameRecordOf = (week: WeekRecord | undefined, game: Playable): GameRecord | undefined =>
  week?.games.find((record) => record.game === game);

/** With `item` in the place of `old`, or else at the end. */
const replacing = <Item>(items: readonly Item[], old: Item | undefined, item: Item): Item[] =>
  old ? items.map((each) => (each === old ? item : each)) : [...items, item];

function withPlayer(term: WeekTerm, change: (player: History) => Partial<History>): WeekTerm {
  const player = playerOf(term);
  return player
    ? { ...term, players: replacing(term.players, player, { ...player, ...change(player) }) }
    : term;
}

const withResultCounted = (term: WeekTerm) => withPlayer(term, ({ changes }) => ({ changes: changes + 1 }));

/** Changes the record of the set that is being played. */
function withWeek(term: WeekTerm, change: (week: WeekRecord) => Partial<WeekRecord>): WeekTerm {
  const index = term.visit?.set ?? -1;
  const set = term.sets[index];
  if (!set) return term;
  const old = recordsOf(term)[index];
  const keyOf = keysFor(term);
  const words = [...new Set(set.entries.map(({ word }) => keyOf(word)))];
  const week = { games: [], tests: [], ...old, name: set.name, words };
  return withPlayer(term, ({ weeks }) => ({ weeks: replacing(weeks, old, { ...week, ...change(week) }) }));
}

/** Changes the record of the game that is being played. Revision has none, since its words are never the same. */
export function withGame(term: WeekTerm, change: (record: GameRecord) => Partial<GameRecord>): WeekTerm {
  const game = term.visit?.game;
  if (!game || game === 'revise') return term;
  return withWeek(term, (week) => {
    const old = gameRecordOf(week, game);
    const record: GameRecord = old ?? { game };
    return { games: replacing(week.games, old, { ...record, ...change(record) }) };
  });
}

export function withWordResult(term: WeekTerm, { word, won, misses = 0, written }: WordResult): WeekTerm {
  const game = term.visit?.game;
  if (!game || !SPELLING.includes(game)) return term;
  const outcome = { isSlip: !won || misses > 0, isWritten: WRITING.includes(game) };
  const key = keysFor(term)(word);
  return withPlayer(withResultCounted(term), ({ words }) => {
    const old = words.find((record) => record.key === key);
    const { slips = 0, misspellings = [] } = old ?? {};
    const others = misspellings.filter((text) => text !== written);
    const slip = outcome.isSlip && {
      slips: slips + 1,
      misspellings: written ? [written, ...others].slice(0, MOST_MISSPELLINGS) : misspellings,
    };
    const record: WordRecord = { ...old, ...afterAnswer(old ?? {}, outcome, term.today), ...slip, key };
    return { words: replacing(words, old, record) };
  });
}

/** Stands for one player's test of one set, with no name in it. */
const testIdOf = ({ name }: History, week: WeekRecord) => hash(`${pupilIdOf(name)}/${week.name}`);

export const testIdsOf = (player: History): number[] =>
  player.weeks.flatMap((week) => week.tests.map(() => testIdOf(player, week)));

function withTest(term: WeekTerm, player: History, results: readonly WordResult[]): WeekTerm {
  return withWeek(term, (week) => {
    const testId = testIdOf(player, week);
    const earlier = week.tests.at(-1)?.attempt ?? term.removedTests.filter((id) => id === testId).length;
    const wrong = results.filter(({ won }) => !won).map(({ word, written = '' }) => ({ word, written }));
    const test: TestResult = { attempt: earlier + 1, day: term.today, total: results.length, wrong };
    return { tests: [...week.tests.slice(0, 1), test] };
  });
}

/** A pass's stars are the average of its words'. Any word that was found earns at least one. */
function starsOf(results: readonly WordResult[]): number {
  const average = starCountOf(results).count / results.length;
  return average > 0 ? Math.max(1, Math.round(average)) : 0;
}

/** Practice of the missed words earns no stars, and is no test. */
export function withListResult(term: WeekTerm, { results, practice }: ListEnd): WeekTerm {
  const player = playerOf(term);
  const over = withGame(term, () => ({ isOver: true }));
  if (!player || practice) return over;
  const starred = withGame(over, ({ stars = 0 }) => ({ stars: Math.max(stars, starsOf(results)) }));
  return withResultCounted(term.visit?.game === 'test' ? withTest(starred, player, results) : starred);
}

export const starsByGame = (week?: WeekRecord): Partial<Record<WeekGame, number>> =>
  Object.fromEntries(
    week?.games.flatMap(({ game, stars }) => (stars === undefined ? [] : [[game, stars]])) ?? [],
  );
