import { css, html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { MAX_TILES } from '../../../core/entries.js';
import { accentKeysOf } from '../../../core/games/word/accent-keys.js';
import { isTesting } from '../../../core/games/word/modes/index.js';
import { isAsked, type Round } from '../../../core/games/word/round.js';
import { labelOf } from '../../../core/text/alphabet.js';
import { icon, iconButton, keepFocus } from '../../base/controls.js';
import { NEXT, SHIFT, TICK } from '../../base/icons.js';
import { onEnter } from '../../base/keys.js';
import { promptOf } from './narration.js';
import type { WordPlay } from './part.js';

function keepFocusInField(event: Event): void {
  if (!(event.target instanceof HTMLInputElement)) keepFocus(event);
}

/** The field in which a whole word is written. It is the same one for every word, so that a phone's keyboard stays. */
export class WritingField implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #field = createRef<HTMLInputElement>();
  /** What the text in the field is an answer to. */
  #question: unknown[] = [];
  #isStale = false;
  #isShifted = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    if (this.#isStale && this.#field.value) this.#field.value.value = '';
    this.#isStale = false;
  }

  render(play: WordPlay, round: Round): unknown {
    const { t, game, dispatch } = play;
    this.#turnTo([round.entry, round.status, round.correction?.step, game.deck.seed, game.deck.wordsBefore]);
    // A second press finds the field empty. That is no answer, and nothing is said over the new word's clue.
    const submit = () => {
      const field = this.#field.value;
      field?.focus({ preventScroll: true });
      if (field?.value.trim()) dispatch({ type: 'move', move: { kind: 'solve', text: field.value } });
    };
    const isWaiting = !isAsked(round) || round.isShowing || game.screen !== 'round';
    return html`<div class="writing" ?inert=${isWaiting}>
      <span id="prompt" hidden .textContent=${isWaiting ? '' : promptOf(play, round)}></span>
      <div class="field" @keydown=${onEnter(submit)} @mousedown=${keepFocusInField}>
        <input
          ${ref(this.#field)}
          id="write"
          part="field"
          lang=${round.lang}
          dir="auto"
          aria-label=${t('yourWord')}
          aria-describedby="prompt"
          maxlength=${MAX_TILES}
          data-focus
          data-letters
          autocomplete="off"
          autocorrect="off"
          autocapitalize="off"
          spellcheck="false"
          writingsuggestions="false"
        />${isTesting(game) ? iconButton(NEXT, t('answer'), submit, 'primary onward') : iconButton(TICK, t('check'), submit, 'primary')}
      </div>
      ${this.#renderKeys(play, round)}
    </div>`;
  }

  #turnTo(question: unknown[]): void {
    if (question.every((part, place) => part === this.#question[place])) return;
    this.#question = question;
    this.#isStale = true;
    this.#isShifted = false;
  }

  #renderKeys({ t, game }: WordPlay, round: Round): unknown {
    const small = accentKeysOf(game, round);
    if (!small.length) return nothing;
    const letters = this.#isShifted ? small.map((letter) => labelOf(round.alphabet.language, letter)) : small;
    const keyView = (letter: string) =>
      html`<button
        type="button"
        part="key"
        lang=${round.lang}
        data-rapid
        @click=${() => this.#insert(letter)}
        .textContent=${letter}
      ></button>`;
    return html`<div
      class="accents row"
      role="group"
      translate="no"
      aria-label=${t('letters')}
      @mousedown=${keepFocus}
    >
      <button
        type="button"
        part="key"
        class="iconic ${this.#isShifted ? 'accented' : ''}"
        data-rapid
        aria-label=${t('capitals')}
        aria-pressed=${this.#isShifted}
        @click=${() => this.#shift(!this.#isShifted)}
      >
        ${icon(SHIFT)}
      </button>
      ${letters.map(keyView)}
    </div>`;
  }

  #shift(isShifted: boolean): void {
    this.#isShifted = isShifted;
    this.#host.requestUpdate();
  }

  #insert(letter: string): void {
    const field = this.#field.value;
    if (!field) return;
    const end = field.value.length;
    field.setRangeText(letter, field.selectionStart ?? end, field.selectionEnd ?? end, 'end');
    field.focus({ preventScroll: true });
    this.#shift(false);
  }
}

export const writingStyles = css`
  .writing .field {
    align-items: stretch;
    max-width: 28em;
    margin-inline: auto;
  }
  .writing input {
    min-width: 0;
    min-height: 2.1em;
    padding: 0 0.3em;
    border-radius: calc(var(--_radius) / 1.5);
    font-family: var(--frosty-word-font, var(--frosty-font));
    font-size: 1.5em;
    letter-spacing: var(--frosty-letter-spacing);
    text-align: center;
  }
  .writing .field button {
    flex-flow: column;
    gap: 0;
    min-width: 4.2em;
    padding: 0 0.4em 0.15em;
    font-size: 0.875em;
    line-height: 1.1;
  }
  .onward .icon {
    scale: var(--_mirror, 1) 1;
  }
  .writing .accents {
    max-width: 22em;
    margin: 0.4em auto 0;
    font-size: 1.05em;
  }
  .accents .icon {
    width: 1.2em;
  }
`;
