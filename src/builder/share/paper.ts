// The sheets that a draft can be printed as. Each follows the settings that its own game would have in a link.
import type { Entry } from '../../core/entries.js';
import { setsOf, weekName, type WordSet } from '../../core/games/word-week/sets.js';
import { activityDefaults, WORD_SETTINGS } from '../../core/games/word/settings.js';
import { readSettings, withDefaults } from '../../core/settings.js';
import { languageOf } from '../../core/text/language.js';
import { cardsView } from '../../export/print/cards.js';
import { matchingView } from '../../export/print/matching.js';
import { MOST_PRINTED_WORDS, type Sheet } from '../../export/print/sheet.js';
import { coverView, testView } from '../../export/print/spelling.js';
import { searchView } from '../../export/print/word-search.js';
import { printsAsBareBoxes, worksheetView } from '../../export/print/worksheet.js';
import type { Files } from '../draft/attachments.js';
import { activityOfDraft, type Draft, mediaResolver, playableEntries, wordLanguage } from '../draft/draft.js';
import { type Misfit, misfitsAmong } from '../draft/misfits.js';
import { type Purpose, purposeOf, withPurpose } from '../draft/purposes.js';
import type { ReadyLists } from '../draft/ready-lists.js';
import { isTerm, weeksOf } from '../draft/term.js';
import type { Key } from '../texts.js';
import { isCarried, linkSettingsOf } from './pack.js';

export const SHEET_KINDS = ['boxes', 'cover', 'test', 'scramble', 'search', 'matching', 'cards'] as const;

export type SheetKind = (typeof SHEET_KINDS)[number];

interface SheetRules {
  /** The game that it is the paper form of, and that game's activity. */
  readonly game?: { purpose: Purpose; activity: string };
  readonly hasKey: boolean;
  readonly takesBank?: boolean;
  /** Whether each set has pages of its own. */
  readonly isWeekly?: boolean;
  view(sheet: Sheet, settings: object): unknown;
}

const boxesView = (isScrambled: boolean) => (sheet: Sheet, given: object) =>
  worksheetView(
    sheet,
    withDefaults(WORD_SETTINGS, { ...activityDefaults(given), ...readSettings(WORD_SETTINGS, given) }),
    isScrambled,
  );

const PAIRS = { purpose: 'word-pairs', activity: 'pairs' } as const;

const WRITING = { purpose: 'test', activity: 'write' } as const;

export const SHEETS: Record<SheetKind, SheetRules> = {
  boxes: { hasKey: true, takesBank: true, view: boxesView(false) },
  cover: { game: WRITING, hasKey: false, isWeekly: true, view: coverView },
  test: { game: WRITING, hasKey: true, isWeekly: true, view: testView },
  scramble: {
    game: { purpose: 'unscramble', activity: 'unscramble' },
    hasKey: true,
    takesBank: true,
    view: boxesView(true),
  },
  search: { game: { purpose: 'word-search', activity: 'search' }, hasKey: true, view: searchView },
  matching: { game: PAIRS, hasKey: true, view: matchingView },
  cards: { game: PAIRS, hasKey: false, view: cardsView },
};

/** What decides a printout. */
interface Printing {
  readonly draft: Draft;
  readonly files: Files;
  readonly readyLists: ReadyLists;
  readonly sheetKind?: SheetKind;
  readonly sheetWeek?: string;
}

/** Until the teacher chooses, it is the chosen game's. A game of memory needs cards. */
export function sheetKindOf({ draft, sheetKind }: Printing): SheetKind {
  const activity = activityOfDraft(draft);
  if (sheetKind) return sheetKind;
  if (purposeOf(draft) === 'test') return 'test';
  if (!activity) return isTerm(draft) ? 'cover' : 'boxes';
  if (activity === PAIRS.activity && draft.settings.face !== 'up') return 'cards';
  return SHEET_KINDS.find((kind) => SHEETS[kind].game?.activity === activity) ?? 'boxes';
}

/** The draft as it would be if the sheet's game were chosen. */
export function draftOnPaper(printing: Printing): Draft {
  const { draft, readyLists } = printing;
  const { game } = SHEETS[sheetKindOf(printing)];
  return !game || game.activity === activityOfDraft(draft)
    ? draft
    : withPurpose(draft, game.purpose, readyLists, '');
}

/**
 * What a sheet's QR code plays: the sheet's own game. A term holds all of its games, and practice on paper must not
 * open the test, whose first try is the one that counts.
 */
export const draftToScan = (printing: Printing): Draft =>
  isTerm(printing.draft) || SHEETS[sheetKindOf(printing)].game === WRITING
    ? printing.draft
    : draftOnPaper(printing);

/** The one set that is printed, if the teacher has chosen one that the list still has. */
const weekOnPaper = (printing: Printing): WordSet | undefined =>
  weeksOf(draftOnPaper(printing)).find(({ name }) => name === printing.sheetWeek);

export function entriesOnPaper(printing: Printing): readonly Entry[] {
  const entries = weekOnPaper(printing)?.entries ?? playableEntries(draftOnPaper(printing));
  // On the screen, a test of a single list runs through it whatever its sets are, and so must its script.
  const isOneTest = sheetKindOf(printing) === 'test' && purposeOf(printing.draft) === 'test';
  return isOneTest && !weekOnPaper(printing)
    ? entries.map((entry) => ({ ...entry, set: undefined }))
    : entries;
}

/** Whether any one sheet would have too many words. */
export function isTooLongForPaper(printing: Printing): boolean {
  const entries = entriesOnPaper(printing);
  const sheets = SHEETS[sheetKindOf(printing)].isWeekly ? setsOf(entries) : [{ entries }];
  return sheets.some((sheet) => sheet.entries.length > MOST_PRINTED_WORDS);
}

/** Neither a recording nor a picture that is only named can be printed. */
function printedMedia(draft: Draft, files: Files): (entry: Entry) => Entry {
  const withMedia = mediaResolver(draft, files);
  return (listed) => {
    const entry = withMedia(listed);
    return { ...entry, image: isCarried(entry.image) ? entry.image : undefined, audio: undefined };
  };
}

export function printoutOf(printing: Printing, sheet: Omit<Sheet, 'entries' | 'lang'>): unknown {
  const draft = draftOnPaper(printing);
  const entries = entriesOnPaper(printing).map(printedMedia(draft, printing.files));
  const set = weekOnPaper(printing);
  const week = set && weekName(sheet.t, set);
  const lang = wordLanguage(draft)?.trim() || 'en';
  return SHEETS[sheetKindOf(printing)].view({ ...sheet, week, entries, lang }, linkSettingsOf(draft));
}

/** The words that the sheet can do little with. */
export function paperMisfitsOf(printing: Printing): (Omit<Misfit, 'reason'> & { reason: Key })[] {
  const draft = draftOnPaper(printing);
  const entries = entriesOnPaper(printing);
  if (entries.length > MOST_PRINTED_WORDS) return [];
  const withMedia = printedMedia(draft, printing.files);
  if (sheetKindOf(printing) !== 'boxes') return misfitsAmong(draft, withMedia, entries);
  const language = languageOf(wordLanguage(draft) ?? 'en');
  const words = entries
    .filter((entry) => printsAsBareBoxes(withMedia(entry), language))
    .map(({ word }) => word);
  return words.length ? [{ reason: 'bareBoxes', words }] : [];
}
