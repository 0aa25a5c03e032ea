import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Builder } from './builder.js';
import { chosenFiles, fieldOf, warning } from './controls.js';
import { playableEntries, readingOf, wordLanguage } from './draft.js';
import { isLink } from './lists.js';
import { mediaView } from './media/view.js';
import { addPicturesView, readyListsView } from './pictures/view.js';
import { sourceView } from './source-view.js';

const count = (number: number, noun: string) =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

function summary({ draft }: Builder): string {
  const playing = playableEntries(draft).length;
  const read = draft.sources.reduce(
    (sum, source) => sum + readingOf(source, wordLanguage(draft)).entries.length,
    0,
  );
  if (!playing) return 'No words yet, so the game uses its own.';
  return `${count(playing, 'word')}${read > playing ? `, without ${count(read - playing, 'repeat')} of an earlier table` : ''}.`;
}

export function wordsView(builder: Builder) {
  const { words, lists, draft } = builder;
  const type = (event: Event) => {
    const { value } = fieldOf(event);
    const isKey = (event as InputEvent).data?.length === 1;
    if (!isKey && isLink(value)) void lists.openLink(value, 'words');
    else words.typeText(value);
  };
  const paste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!isLink(text)) return;
    event.preventDefault();
    void lists.openLink(text, 'words');
  };
  return html`<label
      >Paste your words, one a line. To add a clue, write: otter - It swims
      <textarea
        rows="6"
        dir="auto"
        placeholder="igloo - a house of snow&#10;penguin&#10;polar bear"
        .value=${live(words.text)}
        @input=${type}
        @paste=${paste}
      ></textarea>
    </label>
    <label
      >Or choose a file, or drop several here: text, CSV, Excel, JSON, Anki, KVTML or a Moodle glossary.
      <input
        id="files"
        type="file"
        multiple
        @change=${(event: Event) => builder.takeFiles(chosenFiles(event))}
      />
    </label>
    ${readyListsView(builder)}${warning(builder.notes.words)}
    <div class="title">
      <p role="status"><b>${summary(builder)}</b> ${builder.notes.pictures}</p>
      ${addPicturesView(builder)}
    </div>
    ${draft.sources.map((source, index) => sourceView(builder, source, index))}${mediaView(builder)}`;
}
