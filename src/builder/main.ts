import { render } from 'lit';
import { Builder } from './builder.js';
import { acceptFiles } from './incoming.js';
import { direction, language, t } from './locales/index.js';
import { isOnResults, pageView } from './page-view.js';
import { onChangeElsewhere } from './storage/browser.js';

const page = document.querySelector('#page') as HTMLElement;
const builder = new Builder(draw);

function draw(): void {
  Object.assign(document.documentElement, { lang: language(), dir: direction() });
  document.title = `${t(isOnResults() ? 'classResults' : 'makeGame')} · Frosty Games`;
  render(pageView(builder), page);
}

function turnPage(): void {
  builder.words.flush();
  builder.media.stopRecording();
  if (isOnResults()) builder.results.refresh();
  draw();
}

addEventListener('hashchange', turnPage);
// Whether there is a voice for the words is often known only a moment after the page has asked.
globalThis.speechSynthesis?.addEventListener('voiceschanged', draw);
acceptFiles(builder);

// The page sets its fields' values, which spoils their own undo. The fields outside the draft keep theirs.
document.addEventListener('keydown', (event) => {
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
  if (
    (key !== 'z' && key !== 'y') ||
    event.altKey ||
    isOnResults() ||
    (event.target as Element).matches('#old, #address')
  )
    return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) builder.redo();
  else builder.undo();
});

// Moving from cell to cell is still typing. Drawing can take the focus away too, and must finish first.
document.addEventListener('focusout', ({ relatedTarget }) => {
  if (!(relatedTarget as Element | null)?.closest('tbody')) queueMicrotask(() => builder.words.flush());
});
document.addEventListener('visibilitychange', () => builder.words.flush());
addEventListener('pagehide', () => builder.words.flush());
addEventListener('beforeunload', (event) => {
  builder.words.flush();
  if (builder.notes.storage && builder.lists.isUnsaved) event.preventDefault();
});

onChangeElsewhere(() => {
  builder.workspace.defend();
  if (isOnResults()) builder.results.refresh();
  builder.lists.refresh();
});

builder.start();
turnPage();
