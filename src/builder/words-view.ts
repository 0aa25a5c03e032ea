import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Builder } from './builder.js';
import { chosenFiles, fieldOf, fileButton, warning } from './controls.js';
import { playableEntries, readingOf, wordLanguage } from './draft.js';
import { isLink } from './lists.js';
import { t } from './locales/index.js';
import { mediaView } from './media/view.js';
import { addPicturesView, readyListsView } from './pictures/view.js';
import { settingView } from './settings/setting-view.js';
import { nameView } from './shelf-view.js';
import { sourceView } from './source-view.js';

function summary({ draft }: Builder): string {
  const playing = playableEntries(draft).length;
  const read = draft.sources.reduce(
    (sum, source) => sum + readingOf(source, wordLanguage(draft)).entries.length,
    0,
  );
  if (!playing) return t('noWordsYet');
  return `${t('wordCount', { count: playing })} ${read > playing ? t('repeatCount', { count: read - playing }) : ''}`;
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
      >${t('pasteLabel')}
      <textarea
        rows="6"
        dir="auto"
        placeholder=${t('pasteExample')}
        .value=${live(words.text)}
        @input=${type}
        @paste=${paste}
      ></textarea>
    </label>
    <div class="actions files">
      ${fileButton(t('chooseFile'), (event) => builder.takeFiles(chosenFiles(event)))}<small
        >${t('fileKinds')}</small
      >
    </div>
    ${readyListsView(builder)}
    <div class="pairs">${nameView(builder)}${settingView(builder, 'wordLang')}</div>
    ${warning(builder.notes.words)}
    <div class="title">
      <p role="status"><b>${summary(builder)}</b> ${builder.notes.pictures}</p>
      ${addPicturesView(builder)}
    </div>
    ${draft.sources.map((source, index) => sourceView(builder, source, index))}${mediaView(builder)}`;
}
