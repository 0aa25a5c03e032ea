// What happens to the page as a whole: pauses in typing, shortcuts, and files that are dropped or pasted anywhere.
import { mediaAmong } from '../draft/file-names.js';
import { isWorkAtRisk } from '../state/shelf.js';
import type { Builder, Effects } from '../state/state.js';

let pause: number | undefined;

/** Taking in a key means going through its table, so the longer that is, the longer a pause it waits for. */
export function awaitPause({ state: { typed, draft }, dispatch }: Builder): void {
  clearTimeout(pause);
  if (!typed) return;
  const rowCount = draft.sources[typed.index]?.rows.length ?? 0;
  // An on-screen keyboard pastes into the box a line at a time. Only the last of those is worth reading.
  const delay = typed.cells ? Math.min(150 + rowCount / 4, 5000) : Math.min(rowCount / 4, 1000);
  pause = setTimeout(() => dispatch({ type: 'stop-typing' }), delay);
}

/** A reader gives a folder's entries a hundred at a time. */
async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve) =>
      reader.readEntries(resolve, () => resolve([])),
    );
    if (!more.length) return entries;
    entries.push(...more);
  }
}

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    return new Promise((resolve) =>
      (entry as FileSystemFileEntry).file(
        (file) => resolve([file]),
        () => resolve([]),
      ),
    );
  }
  return (await Promise.all((await entriesIn(entry as FileSystemDirectoryEntry)).map(filesIn))).flat();
}

/** The files that were dropped, and those that are `wanted` of the folders that were. */
async function droppedFiles({ items }: DataTransfer, wanted: (files: File[]) => File[]): Promise<File[]> {
  // The items can be read only during the event, so all of that is done before anything is awaited.
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesIn(entry).then(wanted) : Promise.resolve(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}

/** The word whose card or row an element is in. */
const wordAt = (target: EventTarget | null) =>
  (target as Element | null)?.closest?.<HTMLElement>('[data-word]')?.dataset.word;

function listenForFiles(builder: Builder): void {
  const take = (files: File[], word?: string) =>
    builder.dispatch(
      builder.state.isOnResults ? { type: 'read-results', files } : { type: 'read-files', files, word },
    );
  // A file dropped anywhere is meant for the list, and would otherwise replace the page.
  document.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  document.addEventListener('drop', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const word = wordAt(event.target);
    const wanted = (files: File[]) => (builder.state.isOnResults ? files : mediaAmong(files));
    void droppedFiles(event.dataTransfer, wanted).then((files) => take(files, word));
  });
  document.addEventListener('paste', (event) => {
    const { files = [], types = [] } = event.clipboardData ?? {};
    // A spreadsheet copies its cells as a picture too.
    const isText =
      types.includes('text/plain') && document.activeElement?.matches('input:not([type=file]), textarea');
    if (!files.length || isText) return;
    event.preventDefault();
    take([...files], wordAt(document.activeElement));
  });
}

function listenForLeaving(builder: Builder): void {
  const stopTyping = () => builder.state.typed && builder.dispatch({ type: 'stop-typing' });
  // Moving from cell to cell is still typing. Drawing can take the focus away too, and must finish first.
  document.addEventListener('focusout', ({ relatedTarget }) => {
    if (!(relatedTarget as Element | null)?.closest('tbody')) queueMicrotask(stopTyping);
  });
  document.addEventListener('visibilitychange', stopTyping);
  addEventListener('pagehide', stopTyping);
  addEventListener('beforeunload', (event) => {
    stopTyping();
    if (isWorkAtRisk(builder.state) || builder.state.areResultsUnkept) event.preventDefault();
  });
}

export function listenToPage(builder: Builder): void {
  const readPage = () => {
    const voices = globalThis.speechSynthesis?.getVoices() ?? [];
    builder.dispatch({ type: 'update', facts: { isOnResults: location.hash === '#results', voices } });
  };
  addEventListener('hashchange', readPage);
  // Whether there is a voice for the words is often known only a moment after the page has asked.
  globalThis.speechSynthesis?.addEventListener('voiceschanged', readPage);
  // The page sets its fields' values, which spoils their own undo. The fields outside the draft keep theirs.
  document.addEventListener('keydown', (event) => {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : '';
    const isOutside =
      builder.state.isOnResults || (event.target as Element).closest('#old, #address, dialog');
    if ((key !== 'z' && key !== 'y') || isOutside) return;
    event.preventDefault();
    builder.dispatch({ type: key === 'y' || event.shiftKey ? 'redo' : 'undo' });
  });
  listenForFiles(builder);
  listenForLeaving(builder);
  readPage();
}

export const PAGE = {
  ask(builder, { question, yes, no }) {
    const answer = confirm(question) ? yes : no;
    if (answer) builder.dispatch(answer);
  },
  'go-to-words': () => (location.hash = 'words'),
} satisfies Partial<Effects>;
