import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { languageOf } from '../../core/language.js';
import type { Round } from '../../core/word/round.js';

/** Says words with the device's own voices. A remote voice would send the word to a server. */
export class Speech implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #synthesis?: SpeechSynthesis;

  constructor(host: ReactiveControllerHost) {
    (this.#host = host).addController(this);
  }

  /** A function that says the round's word, if there is a voice for its language. */
  speakerFor({ lang, entry }: Round): (() => void) | undefined {
    // Touched only when asked for, since it starts the system's speech service.
    const synthesis = (this.#synthesis = globalThis.speechSynthesis as SpeechSynthesis | undefined);
    synthesis?.addEventListener('voiceschanged', this);
    const voices = synthesis
      ?.getVoices()
      .filter((voice) => voice.localService && languageOf(voice.lang) === languageOf(lang));
    const voice =
      voices?.find((candidate) => candidate.lang.toLowerCase() === lang.toLowerCase()) ?? voices?.[0];
    return (
      voice &&
      (() => {
        synthesis?.cancel();
        synthesis?.speak(
          Object.assign(new SpeechSynthesisUtterance(entry.word), { voice, lang: voice.lang }),
        );
      })
    );
  }

  handleEvent(): void {
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    this.#synthesis?.addEventListener('voiceschanged', this);
  }

  hostDisconnected(): void {
    this.#synthesis?.removeEventListener('voiceschanged', this);
  }
}
