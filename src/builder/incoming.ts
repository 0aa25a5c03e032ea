// Files that are dropped or pasted anywhere on the page.
import type { Builder } from './builder.js';
import { droppedFiles, mediaAmong } from './media/dropped.js';
import { isOnResults } from './page-view.js';

/** The word whose card or row an element is in. */
const wordAt = (target: EventTarget | null) =>
  (target as Element | null)?.closest?.<HTMLElement>('[data-word]')?.dataset.word;

export function acceptFiles(builder: Builder): void {
  const take = (files: File[], word?: string) =>
    isOnResults() ? builder.results.addFiles(files) : builder.takeFiles(files, word);
  // A file dropped anywhere is meant for the list, and would otherwise replace the page.
  document.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  document.addEventListener('drop', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const word = wordAt(event.target);
    void droppedFiles(event.dataTransfer, isOnResults() ? (files) => files : mediaAmong).then((files) =>
      take(files, word),
    );
  });
  document.addEventListener('paste', (event) => {
    const { files = [], types = [] } = event.clipboardData ?? {};
    // A spreadsheet copies its cells as a picture too.
    const isText =
      types.includes('text/plain') && document.activeElement?.matches('input:not([type=file]), textarea');
    if (!files.length || isText) return;
    event.preventDefault();
    void take([...files], wordAt(document.activeElement));
  });
}
