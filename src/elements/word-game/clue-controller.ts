import type { ReactiveController, ReactiveElement } from 'lit';
import { nextEntry } from '../../core/word/deal.js';
import type { Entry } from '../../core/word/entries.js';
import { shownRound, type WordGame } from '../../core/word/game.js';
import type { Round } from '../../core/word/round.js';
import { hasMedia } from '../../formats/entry.js';
import type { Translate } from '../../locales/index.js';
import type { AddOns } from './add-ons.js';
import { Speech } from './speech.js';

/** A round's picture and sound, as far as they can be had. */
export interface Clues {
  readonly picture?: unknown;
  readonly isPictureMissing?: boolean;
  /** Plays the recording, or else says the word. */
  readonly hear?: () => void;
  readonly isRecordingMissing?: boolean;
}

/** Keeps a game's picture, recording and synthetic voice in step with the word on screen. */
export class ClueController implements ReactiveController {
  readonly #addOns: AddOns;
  readonly #game: () => WordGame;
  readonly #speech: Speech;
  /** The entry that the media was last turned to. */
  #entry?: Entry;
  #isToBeHeard = false;

  constructor(host: ReactiveElement, addOns: AddOns, game: () => WordGame) {
    this.#addOns = addOns;
    this.#game = game;
    this.#speech = new Speech(host, () => !!game().settings.speak);
    host.addController(this);
  }

  get #media() {
    return this.#addOns.get('word-game-media')?.clues;
  }

  /** Asks for the add-on if this word or the next needs it. */
  prepare(game: WordGame): void {
    const entries = [shownRound(game)?.entry, nextEntry(game)];
    if (entries.some((entry) => entry && hasMedia(entry))) this.#addOns.request('word-game-media');
  }

  /** Plays the new word's recording once it is on screen. */
  playUnasked(): void {
    this.#isToBeHeard = true;
  }

  cluesOf(t: Translate, round: Round): Clues {
    const { image, audio } = round.entry;
    const media = this.#media;
    const isMissing = (url?: string) =>
      !!url && (media?.isBroken(url) ?? this.#addOns.hasFailed('word-game-media'));
    return {
      picture: image && media?.picture(t, image),
      isPictureMissing: isMissing(image),
      hear: audio && !isMissing(audio) ? () => media?.play(audio) : this.#speech.speakerFor(round),
      isRecordingMissing: isMissing(audio),
    };
  }

  hostUpdate(): void {
    const game = this.#game();
    const entry = shownRound(game)?.entry;
    const media = this.#media;
    if (!media) return;
    if (entry !== this.#entry) media.turnTo(entry, nextEntry(game));
    if (this.#isToBeHeard && entry?.audio) media.play(entry.audio);
    this.#entry = entry;
    this.#isToBeHeard = false;
  }

  hostDisconnected(): void {
    this.#media?.stop();
  }
}
