import { html, render } from 'lit';
import { Builder } from './builder.js';
import { coloursView } from './colours-view.js';
import { cards, warning } from './controls.js';
import { hasWords } from './draft.js';
import { GAMES } from './games.js';
import { historyView } from './history-view.js';
import { acceptFiles } from './incoming.js';
import { optionsView } from './options-view.js';
import { shareView } from './share-view.js';
import { shelfView } from './shelf-view.js';
import { onChangeElsewhere } from './storage/browser.js';
import { wordsView } from './words-view.js';

const main = document.querySelector('main') as HTMLElement;
const bar = document.querySelector('aside') as HTMLElement;
const builder = new Builder(draw);

let preview: HTMLElement | undefined;

function previewView() {
  const { packed } = builder;
  if (!packed) return '';
  // A game reads its media as it opens, so other media needs another game.
  if (preview?.localName !== packed.game || preview.dataset.media !== packed.media) {
    preview = document.createElement(packed.game);
    if (packed.media) preview.dataset.media = packed.media;
  }
  preview.setAttribute('puzzle', packed.token);
  return preview;
}

const section = (id: string, title: string, content: unknown) =>
  html`<section class=${id} aria-labelledby=${id}>
    <h2 id=${id}>${title}</h2>
    ${content}
  </section>`;

function draw(): void {
  const { draft } = builder;
  const games = cards('game', GAMES, draft.game, (game) => builder.change({ game }));
  render([historyView(builder), warning(builder.notes.storage)], bar);
  render(
    [
      section('game', 'Choose a game', html`<div role="radiogroup" aria-labelledby="game">${games}</div>`),
      hasWords(draft) ? section('words', 'Add your words', wordsView(builder)) : '',
      section('options', 'Set it up', [optionsView(builder), coloursView(builder)]),
      section('preview', 'Preview', previewView()),
      section('share', 'Where is the game going?', shareView(builder)),
      section('shelf', 'Your lists', shelfView(builder)),
    ],
    main,
  );
}

acceptFiles(builder);

// The page sets its fields' values, which spoils their own undo. The two fields outside the draft keep theirs.
document.addEventListener('keydown', (event) => {
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
  if (
    (key !== 'z' && key !== 'y') ||
    event.altKey ||
    (event.target as Element).matches('#old, [inputmode=url]')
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
  builder.lists.refresh();
});

builder.start();
