import type { Row } from '../lists/table.js';
import type { Builder } from './builder.js';
import { type Draft, playableEntries, readingOf, wordLanguage } from './draft.js';
import { bytesOf, readFile } from './files.js';
import { language, t } from './locales/index.js';
import { errorText } from './locales/readers/index.js';
import { afterEdit } from './media/attachments.js';
import { withRows } from './rewrite.js';
import {
  type CellEdit,
  choicesFor,
  EMPTY_SOURCE,
  hasOlderEncoding,
  readBytes,
  readText,
  type Source,
  withCells,
  withPasted,
} from './source.js';
import { isArchive } from './storage/archive.js';

const ROWS_AT_ONCE = 100;

/** Taking in a keystroke means going through the list, so the longer that is, the longer a pause it waits for. */
const pauseFor = ({ rows }: Source) => Math.min(150 + rows.length / 4, 5000);

export const cellField = (index: number, place: number, column: number): string =>
  `cell-${index}-${place}-${column}`;

/** What changes the draft's words. An `index` is that of a source, and a `place` that of a row in it. */
export class Words {
  readonly #builder: Builder;
  readonly #rowsShown = new Map<number, number>();
  /** What has been typed, and is not in the draft yet: the paste box's text, or the cells of one table. */
  #text?: string;
  #cells?: { index: number; edits: Map<string, CellEdit> };
  #timer?: number;

  constructor(builder: Builder) {
    this.#builder = builder;
  }

  get #lang() {
    return wordLanguage(this.#builder.draft);
  }

  get text(): string {
    return this.#text ?? this.#builder.draft.sources[0]?.text ?? '';
  }

  typedIn(field: string): string | undefined {
    return this.#cells?.edits.get(field)?.value;
  }

  /** Takes what has been typed into the draft. */
  flush(): void {
    const [text, cells] = [this.#text, this.#cells];
    this.#text = this.#cells = undefined;
    clearTimeout(this.#timer);
    if (text !== undefined) this.#readText(text);
    if (!cells) return;
    const { index, edits } = cells;
    this.#editRows(index, ({ rows }) => withCells(rows, edits.values()), [...edits.keys()].join());
  }

  typeText(text: string): void {
    if (this.#cells) this.flush();
    this.#text = text;
    // An on-screen keyboard pastes a line at a time. Only the last of those is worth reading.
    this.#flushAfter(0);
  }

  typeCell(index: number, edit: CellEdit): void {
    if (this.#cells?.index !== index) this.flush();
    this.#cells ??= { index, edits: new Map() };
    this.#cells.edits.set(cellField(index, edit.place, edit.column), edit);
    this.#flushAfter(pauseFor(this.#builder.draft.sources[index] ?? EMPTY_SOURCE));
  }

  pasteCells(index: number, edit: CellEdit): void {
    this.#editRows(index, ({ rows }) => withPasted(rows, edit));
  }

  addRow(index: number): void {
    this.#rowsShown.set(index, this.rowsShown(index) + 1);
    this.#editRows(index, ({ rows }) => [...rows, { line: (rows.at(-1)?.line ?? 0) + 1, cells: [] }]);
  }

  removeRow(index: number, place: number): void {
    this.#editRows(index, ({ rows }) => rows.toSpliced(place, 1));
  }

  rowsShown(index: number): number {
    return this.#rowsShown.get(index) ?? ROWS_AT_ONCE;
  }

  showMore(index: number): void {
    this.#rowsShown.set(index, this.rowsShown(index) + ROWS_AT_ONCE);
    this.#builder.draw();
  }

  update(index: number, revise: (source: Source, lang?: string) => Source, burst?: string): void {
    this.flush();
    const source = this.#builder.draft.sources[index];
    try {
      if (source) this.#replace(index, revise(source, this.#lang), burst);
    } catch (error) {
      this.#refuse(errorText(error, language()));
    }
  }

  /** Adds the files' words to those there are, as one step to undo. A file that is refused doesn't stop the others. */
  async addFiles(files: readonly File[]): Promise<void> {
    const added: Source[] = [];
    const problems: string[] = [];
    let imported: string | undefined;
    for (const file of files) {
      try {
        if (await isArchive(file)) imported = await this.#builder.lists.import(file);
        else added.push(await readFile(await bytesOf(file), file.name, this.#lang));
      } catch (error) {
        problems.push(`${file.name}: ${errorText(error, language())}`);
      }
    }
    this.flush();
    const filled = added.filter(({ rows }) => rows.length);
    for (const { fileName, rows } of added)
      if (!rows.length) problems.push(`${fileName}: ${t('fileHasNoWords')}`);
    if (filled.length) this.#setSources([...this.#builder.draft.sources, ...filled], filled);
    if (problems.length) this.#refuse(problems.join(' '));
    else if (imported) this.#builder.say('words', imported);
  }

  removeFile(index: number): void {
    this.flush();
    this.#setSources(this.#builder.draft.sources.toSpliced(index, 1), []);
  }

  async chooseSheet(index: number, sheet: string): Promise<void> {
    const source = this.#builder.draft.sources[index];
    if (!source?.file) return;
    try {
      const read = await readFile(source.file.bytes, source.fileName ?? '', this.#lang, sheet);
      this.update(this.#builder.draft.sources.indexOf(source), () => read);
    } catch (error) {
      this.#refuse(errorText(error, language()));
    }
  }

  /** The draft's sources, with any file in an older encoding read by the draft's language. */
  decodedFor(draft: Draft): Draft['sources'] {
    const lang = wordLanguage(draft);
    if (lang === this.#lang) return draft.sources;
    return draft.sources.map((source) =>
      source.file && hasOlderEncoding(source)
        ? readBytes(source.file.bytes, source.fileName ?? '', source.choices, lang)
        : source,
    );
  }

  #flushAfter(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), delay);
  }

  #readText(text: string): void {
    const [before = EMPTY_SOURCE] = this.#builder.draft.sources;
    // Only a few keys at a time are typing. A paste or a deletion is a step of its own to undo.
    const burst = Math.abs(text.length - (before.text ?? '').length) <= 2 ? 'text' : undefined;
    try {
      this.#replace(0, readText(text, choicesFor(text, before), this.#lang), burst);
    } catch (error) {
      this.#replace(0, { ...before, text }, burst);
      this.#refuse(errorText(error, language()));
    }
  }

  #editRows(index: number, rowsOf: (source: Source) => readonly Row[], burst?: string): void {
    this.update(index, (source, lang) => withRows(source, rowsOf(source), lang), burst);
  }

  #replace(index: number, source: Source, burst?: string): void {
    this.#setSources(this.#builder.draft.sources.with(index, source), [source], burst);
  }

  /** A source that is newly read may name the language of its words. */
  #setSources(sources: Draft['sources'], read: readonly Source[], burst?: string): void {
    const { draft } = this.#builder;
    const { settings } = draft;
    const attachments = draft.attachments.length
      ? afterEdit(draft.attachments, playableEntries(draft), playableEntries({ ...draft, sources }))
      : draft.attachments;
    // A new draft's language is only a guess, which a file knows better than.
    const named = read.find(({ lang }) => lang)?.lang;
    const isGuess = settings.wordLang === language() && !playableEntries(draft).length;
    const wordLang = isGuess ? (named ?? settings.wordLang) : (settings.wordLang ?? named);
    this.#builder.media.stopRecording();
    this.#builder.notes.words = undefined;
    this.#builder.change({ sources, attachments, settings: { ...settings, wordLang } }, burst);
  }

  #refuse(cause: string): void {
    const hasWords = this.#builder.draft.sources.some(
      (source) => readingOf(source, this.#lang).entries.length,
    );
    this.#builder.say('words', hasWords ? `${cause} ${t('wordsKept')}` : cause);
  }
}
