import { html, type PropertyDeclarations } from 'lit';
import { languageOf, tidyTag } from '../../core/language.js';
import { badSetting, readSettings, type Settings } from '../../core/settings.js';
import {
  type Alphabet,
  alphabetOf,
  givenAlphabet,
  keyFor,
  lowerCase,
  splitKeys,
} from '../../core/word/alphabet.js';
import { lettersOf } from '../../core/word/alphabets.js';
import { PICKER_RULES } from '../../core/word/key-settings.js';
import { isRightToLeft } from '../../core/word/letters.js';
import { picker } from '../../locales/en.js';
import { BaseElement } from '../common/base-element.js';
import { baseStyles, themeStyles } from '../common/theme.js';
import { typedCharacter } from '../common/typed-character.js';
import { keyTowards } from './arrows.js';
import { styles } from './styles.js';

export interface LetterPickerState {
  status: 'ready' | 'error';
  keys: string[];
  picked: string[];
}

/** More keys than this are drawn smaller, to stay in about four rows. */
const FULL_SIZE_KEYS = 28;

/**
 * Letters to click, tap or type.
 *
 * @tag letter-picker
 * @fires letter-pick - `{letter}`. Unless it is cancelled, the letter joins `picked`.
 * @fires game-error - `{code, message}`: a setting is bad.
 * @csspart keys - The group of keys.
 * @csspart key - Each key.
 * @csspart picked - A key that has been picked.
 * @csspart error - The message about a bad setting.
 * @cssprop [--frosty-accent=#1c64d1] - Buttons, keys and highlights.
 * @cssprop --frosty-text - The text colour. By default, the page's.
 * @cssprop --frosty-font - The font family. By default, the page's.
 * @cssprop [--frosty-radius=0.7em] - How round corners are.
 * @cssprop --frosty-key-size - A key's width and height. By default, it follows the width.
 * @cssState ready - The keys are showing.
 * @cssState error - An error is showing.
 */
export class LetterPickerElement extends BaseElement {
  static override styles = [baseStyles, themeStyles, styles];

  static override properties: PropertyDeclarations = {
    alphabet: {},
    wordLang: { attribute: 'word-lang' },
    picked: { type: Array, converter: (written) => splitKeys(written ?? '') },
    used: {},
    keyCase: { attribute: 'key-case' },
    disabled: { type: Boolean },
  };

  /** The keys. With spaces between them, they may be digraphs. */
  alphabet?: string;

  /** The language whose alphabet to show. By default, `lang`. */
  wordLang?: string;

  /** The labels picked so far. As an attribute, written like `alphabet`. */
  picked: readonly string[] = [];

  /** What a picked letter does: `hide` (the default) or `dim`. */
  used?: 'hide' | 'dim';

  /** How the keys look: `upper` (the default) or `lower`. */
  keyCase?: 'upper' | 'lower';

  /** Turns every key off. */
  disabled = false;

  protected override readonly english = picker;

  #settings: Settings<typeof PICKER_RULES> = {};
  #alphabet: Alphabet = { language: 'en', keys: [] };
  #source?: string;
  #picked: string[] = [];
  /** The place of the key that is the tab stop, or was until it was picked. */
  #place = 0;
  #justTyped = false;

  /** A snapshot: `{status, keys, picked}`. */
  get state(): LetterPickerState {
    this.catchUp();
    return {
      status: this.problem ? 'error' : 'ready',
      keys: [...this.#alphabet.keys],
      picked: [...this.#picked],
    };
  }

  /** Brings every letter back. */
  reset(): void {
    this.catchUp();
    this.picked = [];
  }

  /** @internal */
  override focus(options?: FocusOptions): void {
    this.#justTyped = false;
    this.performUpdate();
    const root = this.shadowRoot;
    (root?.querySelector<HTMLElement>('[tabindex="0"]') ?? root?.querySelector('div'))?.focus(options);
  }

  get #lang(): string {
    return tidyTag(this.#settings.wordLang ?? this.language.tag);
  }

  protected override applySettings(): void {
    const { alphabet, wordLang, used, keyCase } = this;
    this.#settings = readSettings(PICKER_RULES, { alphabet, wordLang, used, keyCase });
    // Frameworks may hand over the attribute's text as the property.
    const picked: unknown = typeof this.picked === 'string' ? splitKeys(this.picked) : (this.picked ?? []);
    if (!Array.isArray(picked)) throw badSetting('picked', 'an array of letters');
    this.problem = undefined;

    const language = languageOf(this.#lang);
    if (this.#source !== (this.#source = `${language} ${alphabet}`)) {
      const letters = lettersOf(language);
      this.#alphabet = this.#settings.alphabet
        ? givenAlphabet(language, this.#settings.alphabet)
        : alphabetOf(language, letters.length ? letters : lettersOf('en'));
    }
    this.#picked = picked.flatMap((letter) => keyFor(this.#alphabet, `${letter}`) ?? []);
  }

  #isFree = (key?: string): key is string => !!key && !this.disabled && !this.#picked.includes(key);

  #pick(letter: string): void {
    this.catchUp();
    if (!this.#isFree(letter)) return;
    const event = new CustomEvent('letter-pick', {
      bubbles: true,
      composed: true,
      cancelable: true,
      detail: { letter },
    });
    if (this.dispatchEvent(event)) this.picked = [...this.state.picked, letter];
  }

  #onKeyDown(event: KeyboardEvent): void {
    this.catchUp();
    const typed = keyFor(this.#alphabet, typedCharacter(event) ?? '');
    const free = [...this.renderRoot.querySelectorAll<HTMLElement>('button:enabled')];
    const rtl = isRightToLeft(this.#alphabet.keys.join());
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    const next = !isShortcut && keyTowards(event.key, free, event.target as HTMLElement, rtl);
    // Enter or Space, held or typed after a letter, would pick whichever key happens to have the focus.
    const isStray = (event.repeat || this.#justTyped) && /^(Enter| )$/.test(event.key);
    this.#justTyped = !!typed;
    if (next || this.#isFree(typed) || isStray) event.preventDefault();
    if (next) next.focus();
    else if (typed) this.#pick(typed);
  }

  #moveTo(place: number): void {
    this.#place = place;
    this.requestUpdate();
  }

  protected override update(changed: Map<PropertyKey, unknown>): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    const stop =
      this.renderRoot.querySelector<HTMLElement>('[tabindex="0"]') ?? this.renderRoot.querySelector('div');
    if (focused && focused !== stop) stop?.focus({ preventScroll: true });
  }

  protected override render(): unknown {
    this.setCustomState(this.problem ? 'error' : 'ready');
    if (this.problem) return this.renderProblem();
    const { keys, language } = this.#alphabet;
    const { used = 'hide', keyCase } = this.#settings;
    const stop = keys.slice(this.#place).find(this.#isFree) ?? keys.findLast(this.#isFree);
    return html`<div
      part="keys"
      class="themed ${used} ${keys.length > FULL_SIZE_KEYS ? 'many' : ''}"
      role="toolbar"
      tabindex="-1"
      translate="no"
      lang=${this.language.shown}
      dir=${isRightToLeft(keys.join()) ? 'rtl' : 'ltr'}
      aria-label=${this.t('letters')}
      @keydown=${this.#onKeyDown}
    >
      ${keys.map(
        (key, place) =>
          html`<button
            type="button"
            part=${this.#picked.includes(key) ? 'key picked' : 'key'}
            lang=${this.#lang}
            tabindex=${key === stop ? 0 : -1}
            ?disabled=${!this.#isFree(key)}
            .textContent=${keyCase === 'lower' ? lowerCase(language, key) : key}
            @focus=${() => this.#moveTo(place)}
            @click=${() => this.#pick(key)}
          ></button>`,
      )}
    </div>`;
  }
}
