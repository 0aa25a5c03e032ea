// A card for each word, with its picture and its recording.
import { html, nothing } from 'lit';
import type { Entry, MediaKind } from '../../core/word/entries.js';
import type { Builder } from '../builder.js';
import { action, chosenFiles, once, warning } from '../controls.js';
import { playableEntries } from '../draft.js';
import { isCarried, mediaResolver } from '../pack.js';
import { mediaAmong } from './dropped.js';

let player: HTMLAudioElement | undefined;

function play(url: string): void {
  player?.pause();
  player = new Audio(url);
  player.play().catch(() => undefined);
}

const ACCEPTED = { image: 'image/*', audio: 'audio/*,.m4a,.webm' };

function cardView({ media }: Builder, { word, clue, image, audio }: Entry) {
  const isRecording = media.recording?.word === word && !!media.recording.taking;
  const chooser = (kind: MediaKind, label: string) =>
    html`<input
      type="file"
      class="unseen"
      accept=${ACCEPTED[kind]}
      aria-label=${label}
      @change=${(event: Event) => media.give(word, chosenFiles(event))}
    />`;
  const tool = (sign: string, label: string, press: (event: Event) => unknown) =>
    html`<button type="button" class="tool" aria-label=${label} title=${label} @click=${once(press)}>
      ${sign}
    </button>`;
  const remove = (kind: MediaKind) => (event: Event) => {
    (event.target as Element).closest('li')?.focus();
    media.remove(word, kind);
  };
  const blank = html`<span aria-hidden="true">${image ? 'Missing' : '＋ Picture'}</span>`;
  return html`<li tabindex="-1" data-word=${word}>
    <b><bdi title=${clue ?? nothing}>${word}</bdi></b>
    <div class="photo">
      <label
        >${chooser('image', `Choose a picture for ${word}`)}${isCarried(image) ? html`<img src=${image} alt="" />` : blank}</label
      >
      ${image ? tool('×', `Remove the picture of ${word}`, remove('image')) : nothing}
    </div>
    <div class="tools">
      <button
        type="button"
        class="action ${isRecording ? 'recording' : ''}"
        aria-label="${isRecording ? 'Stop recording' : 'Record'} ${word}"
        @click=${once(() => media.toggleRecording(word))}
      >
        ${isRecording ? '■ Stop' : '● Record'}
      </button>
      <label class="tool" title="Choose a sound file for ${word}"
        >${chooser('audio', `Choose a sound file for ${word}`)}<span aria-hidden="true">♪</span></label
      >
    </div>
    <div class="tools">
      ${isCarried(audio) ? html`<button type="button" class="action" aria-label="Play ${word}" @click=${() => play(audio)}>▸ Play</button>` : html`<small>${audio ? 'Missing' : 'No recording'}</small>`}
      ${audio ? tool('×', `Remove the recording of ${word}`, remove('audio')) : nothing}
    </div>
  </li>`;
}

function cardsView(builder: Builder) {
  const { media, draft } = builder;
  const entries = playableEntries(draft);
  const shown = entries.slice(0, media.cardsShown).map(mediaResolver(draft));
  return html`<ul class="word-cards">
      ${shown.map((entry) => cardView(builder, entry))}
    </ul>
    ${entries.length > shown.length ? action('Show more', () => media.showMore()) : nothing}`;
}

export function mediaView(builder: Builder) {
  const { media, notes } = builder;
  const toggle = (event: Event) => {
    media.isOpen = (event.target as HTMLDetailsElement).open;
    builder.draw();
  };
  return html`<details class="ready" .open=${media.isOpen} @toggle=${toggle}>
    <summary>Your own pictures and recordings</summary>
    <p>
      Drop a picture on a word, or click the word and paste one. Files named after their words, such as
      cat.jpg and cat.mp3, find their own way.
    </p>
    <div class="actions">
      <label class="action"
        ><input
          type="file"
          class="unseen"
          multiple
          accept="${ACCEPTED.image},${ACCEPTED.audio}"
          @change=${(event: Event) => media.match(chosenFiles(event))}
        />Add pictures or sounds</label
      >
      <label class="action"
        ><input
          type="file"
          class="unseen"
          .webkitdirectory=${true}
          @change=${(event: Event) => media.match(mediaAmong(chosenFiles(event)))}
        />Add a folder</label
      >
    </div>
    <p role="status">${notes.media}</p>
    ${warning(notes.mediaProblem)}${media.isOpen ? cardsView(builder) : nothing}
  </details>`;
}
