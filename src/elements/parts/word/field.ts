import { css, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { activityOf, showsKeys } from '../../../core/games/word/activities.js';
import type { Round } from '../../../core/games/word/round.js';
import { graphemes } from '../../../core/text/letters.js';
import { button, iconButton, keepFocus } from '../../base/controls.js';
import { fieldStyles } from '../../base/game-styles.js';
import { TICK } from '../../base/icons.js';
import { onEnter, onEscape } from '../../base/keys.js';
import { keyText } from './narration.js';
import { stackableStyles, WordPart, type WordPlay } from './part.js';
import { WritingField, writingStyles } from './writing-field.js';

const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    justify-content: center;
  }
  .column {
    gap: 0.15em;
  }
  .accents {
    gap: 0.15em;
    margin-top: 0.25em;
  }
  .accents button {
    min-width: 2em;
    min-height: 2em;
    padding: 0;
  }
`;

/** The language's accented letters, which the player's own keyboard may lack. */
function accentsView(play: WordPlay, round: Round) {
  const { t, game, dispatch } = play;
  const accented = round.keys.filter((key) => /^\p{sc=Latin}$/u.test(key) && !/[a-z]/i.test(key));
  const keyView = (key: string) =>
    html`<button
      type="button"
      part="key"
      data-rapid
      @mousedown=${keepFocus}
      @click=${() => dispatch({ type: 'move', move: { kind: 'guess', text: key } })}
      .textContent=${keyText(game, round, key)}
    ></button>`;
  if (!accented.length) return nothing;
  return html`<div class="accents row" role="group" translate="no" aria-label=${t('letters')}>
    ${accented.map(keyView)}
  </div>`;
}

/**
 * The text field, while the game wants one: for `input="text"`, `write` and the whole-word guess.
 *
 * @tag word-field
 * @csspart field
 * @csspart button
 * @csspart key
 */
export class WordFieldElement extends WordPart {
  static override styles = [WordPart.styles, stackableStyles, fieldStyles, styles, writingStyles];

  readonly #writing = new WritingField(this);
  readonly #field = createRef<HTMLInputElement>();
  /** How much of a word that is being spelled has been passed on. */
  #taken = 0;
  #isComposing = false;

  protected override renderRound(play: WordPlay, round: Round): unknown {
    const { t, game, dispatch } = play;
    if (activityOf(round).isWhole) return this.#writing.render(play, round);
    if (game.screen === 'solve' && this.shows('word')) {
      const back = () => dispatch({ type: 'show', screen: 'round' });
      return html`<div class="column" @keydown=${onEscape(back)}>
        ${this.#renderField(play, round, 'solve')}
        <div class="row">${button(t('cancel'), back, 'quiet')}</div>
      </div>`;
    }
    if (showsKeys(game.settings) || !this.shows('letter')) return nothing;
    // It keeps its space, so that no button comes to be where it was.
    const isWaiting = round.status !== 'playing' || game.screen !== 'round';
    return html`<div ?inert=${isWaiting}>${this.#renderField(play, round, 'guess')}</div>`;
  }

  #renderField(play: WordPlay, round: Round, kind: 'guess' | 'solve'): unknown {
    const { t, dispatch } = play;
    // A word is spelled as it is typed, with no Enter after each letter.
    const spell = kind === 'guess' && activityOf(round).isOrdered ? this.#spell : undefined;
    const submit = () => {
      const field = this.#field.value;
      if (!field) return;
      const text = field.value;
      field.value = '';
      field.focus({ preventScroll: true });
      dispatch({ type: 'move', move: { kind, text } });
    };
    const input = html`<input
      ${ref(this.#field)}
      id=${kind}
      part="field"
      lang=${round.lang}
      dir="auto"
      data-focus
      ?data-letters=${kind === 'guess'}
      autocomplete="off"
      autocorrect="off"
      autocapitalize="off"
      spellcheck="false"
      @input=${spell}
      @compositionstart=${spell}
      @compositionend=${spell}
    />`;
    const label = kind === 'solve' ? 'enterWord' : spell ? 'enterSpelling' : 'enterGuess';
    // Each word gets a new field, so that what was left in the last one is gone.
    return html`<div class="field" @keydown=${spell ? undefined : onEnter(submit)}>
        <label><span .textContent=${t(label)}></span>${keyed(round.entry, input)}</label
        >${spell ? nothing : iconButton(TICK, t('guess'), submit, 'primary')}
      </div>
      ${spell ? accentsView(play, round) : nothing}`;
  }

  /**
   * Passes on each letter as soon as it is final. An input method changes its text until the composition ends, and
   * Android's keyboards compose even plain letters.
   */
  #spell(event: Event): void {
    const field = event.target as HTMLInputElement;
    if (event.type !== 'input') this.#isComposing = event.type === 'compositionstart';
    if (this.#isComposing) return;
    const fresh = field.value.slice(this.#taken);
    this.#taken = field.value.length;
    this.play?.services.typing.spell(graphemes(fresh));
    // Korean begins its next syllable with the key that ends this one, and emptying the field now would lose it.
    setTimeout(() => {
      if (this.#isComposing) return;
      field.value = '';
      this.#taken = 0;
    });
  }
}
