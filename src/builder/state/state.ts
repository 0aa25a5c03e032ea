// Everything that the builder knows, what can happen to it, and what it asks of the world outside.
import type { MediaKind } from '../../core/entries.js';
import type { Role, Separator } from '../../lists/table.js';
import type { InterfaceLanguage } from '../../locales/index.js';
import type { Attachment, Files } from '../draft/attachments.js';
import type { Check } from '../draft/checks.js';
import type { Draft, Settings } from '../draft/draft.js';
import type { Purpose } from '../draft/purposes.js';
import type { ReadyLists } from '../draft/ready-lists.js';
import type { CellEdit, Source } from '../draft/source.js';
import type { Encoding } from '../languages.js';
import type { StoredResult } from '../results/stored-result.js';
import type { DestinationName } from '../share/destinations.js';
import type { PackedDraft } from '../share/pack.js';
import type { SheetKind } from '../share/paper.js';
import type { KeptWork, SavedList, Shelf, Work } from '../shelf/shelf.js';
import type { StoredRecord } from '../storage/database.js';

/** What a reducer can't find out for itself. It comes with every action. */
export interface Moment {
  /** As YYYY-MM-DD. */
  readonly date: string;
  readonly milliseconds: number;
  readonly randomId: string;
}

/** The parts of the page that can each show a note. */
export type Part =
  'words' | 'pictures' | 'media' | 'mediaProblem' | 'shelf' | 'backup' | 'backupProblem' | 'share' | 'paper';

/** A file that is not UTF-8, and waits for the teacher to say how to read it. */
export interface Undecoded {
  readonly fileName: string;
  readonly bytes: Uint8Array;
}

/** A picture or a recording, and the words that it is for. */
export interface MediaJob {
  readonly file: File;
  readonly words: readonly string[];
}

/** What the effects have found out, and the teacher's plain choices. No rule goes with changing these. */
interface Facts {
  readonly isOnResults?: boolean;
  readonly voices?: readonly SpeechSynthesisVoice[];
  /** How many more items than at first each long list shows. */
  readonly more: Readonly<Record<string, number>>;
  /** The one that is being tried on the first of the undecoded files. */
  readonly encoding?: Encoding;
  readonly areReadyListsOpen?: boolean;
  /** The language whose ready lists are shown, if it is not that of the words. */
  readonly browsedLanguage?: string;
  readonly isMediaOpen: boolean;
  readonly files: Files;
  /** The word that the microphone is wanted for. It is not on while the browser asks for permission. */
  readonly recording?: { word: string; isOn: boolean };
  /** The draft, packed. It comes a moment after each change. */
  readonly packed?: PackedDraft;
  readonly packingProblem?: string;
  /** Where the site is, if not beside this page. */
  readonly address: string;
  readonly destination: DestinationName;
  /** The kind of sheet to print, if it is not the chosen game's. */
  readonly sheetKind?: SheetKind;
  /** The name of the one set to print. */
  readonly sheetWeek?: string;
  readonly hasWordBank?: boolean;
  readonly shelf: Shelf;
  readonly otherTabs: readonly KeptWork[];
  /** The saved word of the day whose streaks this one would share, while the teacher is asked about that. */
  readonly sharesStreaksWith?: string;
  /** The class's results, and an id of the list whose results are shown. */
  readonly results: readonly StoredResult[];
  readonly chosenResults?: string;
  /** Within a term: the places of the weeks whose missing hand-ins and hardest words are shown, and whose page is. */
  readonly inTerm?: { readonly week?: number; readonly hardWeek?: number; readonly pupil?: string };
  /** The stamps of the lists and results that a backup holds. */
  readonly backedUp: ReadonlySet<number>;
  readonly damaged: readonly StoredRecord[];
  /** The browser would not say what is stored, so there may be more. */
  readonly isStorageUnread?: boolean;
  /** The browser would not store these, so they end with the tab. */
  readonly isWorkUnkept?: boolean;
  readonly unkeptFiles: readonly string[];
  readonly areResultsUnkept?: boolean;
}

export interface State extends Work, Facts {
  readonly moment: Moment;
  readonly language: InterfaceLanguage;
  /** The address of the builder itself. */
  readonly here: string;
  /** Where a link would only work on this machine, the file comes first. It is settled once, so that no card moves. */
  readonly isFileFirst: boolean;
  readonly readyLists: ReadyLists;
  /** The latest note of each part. */
  readonly notes: Partial<Record<Part, string>>;
  /** What the last action left for the effects to do. */
  readonly tasks: readonly Task[];
  readonly past: readonly Work[];
  readonly future: readonly Work[];
  /** The last change, if others like it may join it as one step to undo. */
  readonly burst?: { name: string; milliseconds: number };
  /** Goes up whenever other work comes in, which must not get the media that was on its way to the last. */
  readonly visit: number;
  /** What has been typed and is not in the draft yet: the paste box's text, or one table's cells by their ids. */
  readonly typed?: { index: number; text?: string; cells?: ReadonlyMap<string, CellEdit> };
  readonly undecoded: readonly Undecoded[];
  /** The media that came with those files, and waits for their words. */
  readonly waitingMedia?: readonly File[];
  /** The lists that this tab deleted, and can bring back. */
  readonly deleted: Shelf;
  /** How the last attempt to add results went. */
  readonly codesRead?: { news: string; problems: readonly string[] };
}

/** An `index` is that of a source, and a `place` that of a row in it. `isSure` means that the teacher has been asked. */
export type Change =
  // The page
  | { type: 'update'; facts: Partial<Facts> }
  | { type: 'say'; notes: State['notes'] }
  | { type: 'set-language'; language: InterfaceLanguage }
  // The draft
  | { type: 'undo' }
  | { type: 'redo' }
  | { type: 'rename'; name: string }
  | { type: 'set'; settings: Settings; game?: Draft['game']; burst?: string }
  | { type: 'choose-purpose'; purpose: Purpose }
  | { type: 'old-daily-hashed'; draft: Draft; tokenHash: number }
  // Words
  | { type: 'type-text'; text: string }
  | { type: 'type-cell'; index: number; edit: CellEdit }
  | { type: 'stop-typing' }
  | { type: 'paste-cells'; index: number; edit: CellEdit }
  | { type: 'add-row'; index: number }
  | { type: 'remove-row'; index: number; place: number }
  | { type: 'set-role'; index: number; column: number; role: Role }
  | { type: 'set-header'; index: number; hasHeader: boolean }
  | { type: 'set-separator'; index: number; separator?: Separator }
  | { type: 'answer-check'; index: number; check: Check; isPlayed: boolean }
  | { type: 'remove-source'; index: number }
  | { type: 'files-read'; sources: Source[]; undecoded: Undecoded[]; problems: string[]; news?: string }
  | { type: 'sheet-read'; before: Source; source: Source }
  | { type: 'add-undecoded' }
  | { type: 'drop-undecoded' }
  | { type: 'add-ready-list'; lang: string; topic: string }
  | { type: 'add-emoji' }
  // Pictures and recordings
  | { type: 'add-media'; files: readonly File[]; word?: string }
  | { type: 'media-converted'; visit: number; attachments: Attachment[]; problems: string[] }
  | { type: 'remove-media'; word: string; kind: MediaKind }
  | { type: 'pass-on-media'; attachment: Attachment; word?: string }
  | { type: 'toggle-recording'; word: string }
  // Saved lists
  | { type: 'open'; work: Work; notes?: State['notes']; isSure?: true }
  | { type: 'open-list'; name: string }
  | { type: 'save'; readers?: 'same' | 'new'; isSure?: true }
  | { type: 'saved'; draft: Draft; visit: number }
  | { type: 'handed-out' }
  | { type: 'delete-list'; name: string }
  | { type: 'deleted'; list: SavedList }
  | { type: 'restore-list'; list: SavedList }
  | { type: 'restored'; list: SavedList }
  // Class results
  | { type: 'add-results'; heaps: readonly { text?: string; fileName?: string }[] }
  | { type: 'remove-results'; codes: readonly string[] }
  | { type: 'assign-results'; results: readonly StoredResult[] }
  | { type: 'expect-pupils'; names: string }
  | { type: 'open-revision' };

/** Work that isn't pure. The reducer asks for some, and passes on what the views ask for. */
export type Task =
  | { type: 'ask'; question: string; yes: Action; no?: Action }
  | { type: 'go-to-words' }
  | { type: 'read-files'; files: readonly File[]; word?: string }
  | { type: 'read-sheet'; source: Source; sheet: string }
  | { type: 'read-link'; link: string; part: Part }
  | { type: 'read-results'; files: readonly File[] }
  | { type: 'convert-media'; jobs: readonly MediaJob[]; problems: readonly string[] }
  | { type: 'play'; url: string }
  /** Stores a list with its files, or with no text deletes it. One of the three actions follows. */
  | {
      type: 'store-list';
      name: string;
      text?: string;
      /** The text that this tab has seen under that name. If another tab has stored another since, the task is `outdated`. */
      was?: string;
      /** What the name held, to be kept under a new name in the same write. */
      earlier?: SavedList;
      fileIds?: readonly string[];
      done: Action;
      failed: Action;
      outdated?: Action;
    }
  | {
      type: 'store-results';
      added?: readonly StoredResult[];
      changed?: readonly StoredResult[];
      removed?: readonly string[];
    }
  | { type: 'discard-work'; work: KeptWork }
  | { type: 'discard-damaged'; records: readonly StoredRecord[] }
  | { type: 'download-damaged' }
  | { type: 'import-archives'; files: readonly File[] }
  | { type: 'export-archive' }
  | { type: 'export-results' }
  /** Prints one pupil's page of the chosen term, or else everyone's. */
  | { type: 'print-pupils'; pupil?: string }
  | { type: 'copy' }
  | { type: 'download' }
  | { type: 'download-qr'; link: string }
  | { type: 'print-worksheet'; isKey: boolean }
  | { type: 'print-slips' };

export type Action = Change | Task;

/** A function for each type of change. */
export type Reducers = {
  [Type in Change['type']]: (state: State, change: Extract<Change, { type: Type }>) => State;
};

/** All that the views and the effects have of the builder. */
export interface Builder {
  readonly state: State;
  dispatch(action: Action): void;
}

/** A function for each type of task. */
export type Effects = {
  [Type in Task['type']]: (builder: Builder, task: Extract<Task, { type: Type }>) => unknown;
};
