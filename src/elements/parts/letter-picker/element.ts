import { html, nothing, type PropertyDeclarations } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { languageOf, lowerCase, tidyTag } from '../../../core/text/language.js';
import { type Inputs, readSettings, withDefaults } from '../../../core/settings.js';
import { readTyping, splitKeys } from '../../../core/text/alphabet.js';
import { keyFor } from '../../../core/text/folding.js';
import { QWERTY } from '../../../core/text/layouts.js';
import { picker } from '../../../locales/en/games/picker.js';
import type { Translate } from '../../../locales/index.js';
import { GameLink } from '../../base/context.js';
import { inlineStyle, problemView } from '../../base/controls.js';
import { BaseElement } from '../../base/element.js';
import type { DomEvents, TypedListeners } from '../../base/events.js';
import { Input } from '../../base/input.js';
import { KeyTyping } from '../../base/key-typing.js';
import { isPressKey, isShortcut, typedCharacter } from '../../base/keys.js';
import { LateFile } from '../../base/late-files.js';
import { onOrOff, propertiesOf, valuesOf } from '../../base/settings.js';
import { alignmentStyles, hostStyles, missingStyles, resetStyles } from '../../base/styles.js';
import { themeStyles } from '../../base/theme.js';
import { keyTowards } from '../../base/arrows.js';
import { keysContext } from './context.js';
import { followDrag } from './drag.js';
import { fly } from './flight.js';
import { actionKeyView, letterKeyView, markDescriptions } from './key-view.js';
import { isAction, type Key, type Keypad, keypadOf, labelOfKey, spentKeys } from './keypad.js';
import { type KeyAction, type KeyMark, PICKER_SETTINGS } from './settings.js';
import { styles } from './styles.js';

export interface LetterPickerState {
  status: 'ready' | 'error';
  keys: string[];
  picked: string[];
}

export interface LetterPickerEvents extends DomEvents<never> {
  'letter-pick': CustomEvent<{ letter: string }>;
  'key-action': CustomEvent<{ action: KeyAction }>;
}

const keyboardsFile = new LateFile(() => import('../../../core/text/keyboards.js'));

/** More keys than this are drawn smaller, to stay in about four rows. */
const FULL_SIZE_KEYS = 28;

/** An action's key is half as wide again as a letter's. */
const widthOf = (row: readonly Key[]) => row.length + row.filter(isAction).length / 2;

export interface LetterPickerElement extends Omit<Inputs<typeof PICKER_SETTINGS>, 'picked' | 'disabled'> {
  addEventListener: TypedListeners<LetterPickerEvents>;
  removeEventListener: TypedListeners<LetterPickerEvents>;
}

/**
 * Letters to click, tap or type.
 *
 * @tag letter-picker
 * @fires letter-pick - `{letter}`. Unless it is cancelled, the letter joins `picked`.
 * @fires key-action - `{action}`: `enter` or `backspace` was pressed, on the screen or on a keyboard.
 * @fires game-error - `{code, message}`: a setting is bad.
 * @csspart keys - The group of keys.
 * @csspart key - Each key.
 * @csspart picked - A key that has been picked.
 * @csspart hit - A key marked `hit`.
 * @csspart near - A key marked `near`.
 * @csspart miss - A key marked `miss`.
 * @csspart action - The Enter and Backspace keys.
 * @csspart missing - The note that a file could not be loaded.
 * @csspart error - The message about a bad setting.
 * @cssprop --frosty-accent
 * @cssprop --frosty-text
 * @cssprop --frosty-key
 * @cssprop --frosty-on-key
 * @cssprop --frosty-hit
 * @cssprop --frosty-miss
 * @cssprop --frosty-star
 * @cssprop --frosty-border
 * @cssprop --frosty-border-width
 * @cssprop --frosty-radius
 * @cssprop --frosty-depth
 * @cssprop --frosty-font
 * @cssprop --frosty-word-font
 * @cssprop --frosty-weight
 * @cssprop --frosty-letter-spacing
 * @cssprop --frosty-key-size
 * @cssState ready - The keys are showing.
 * @cssState error - An error is showing.
 */
export class LetterPickerElement extends BaseElement {
  static override styles = [hostStyles, resetStyles, themeStyles, alignmentStyles, missingStyles, styles];

  static override properties: PropertyDeclarations = {
    ...propertiesOf(PICKER_SETTINGS),
    picked: { converter: (written) => splitKeys(written ?? '') },
    disabled: { converter: onOrOff },
  };

  /** The labels picked so far. As an attribute, it is written like `alphabet`. */
  picked: readonly string[] = [];

  /** Turns every key off. */
  disabled = false;

  readonly #game = new GameLink(this, keysContext, () => this.invalidateSettings());

  readonly #ownInput = new Input();
  readonly #groupRef = createRef<HTMLElement>();
  readonly #typing = new KeyTyping(this, (text) => this.#press(this.#freeKeyFor(text)));
  #settings = withDefaults(PICKER_SETTINGS, {});
  #keypad!: Keypad;
  #keypadSource?: string;
  #isKeyboardLoading = false;
  #picked: string[] = [];
  /** The keys that those labels have spent, and the ones that were pressed for them. */
  #spent: Key[] = [];
  #pressed: Key[] = [];
  #marks = new Map<string | undefined, KeyMark>();
  /** The key that is the tab stop, or was until it was picked. */
  #current?: Key;
  #landed?: DOMRect;

  constructor() {
    super(picker);
  }

  /** A snapshot: `{status, keys, picked}`. */
  get state(): LetterPickerState {
    this.flush();
    const { alphabet, rows = [] } = this.#keypad ?? {};
    const letters = rows.flat().filter((key) => !isAction(key));
    const keys = this.#settings.repeats ? letters.map(labelOfKey) : [...(alphabet?.keys ?? [])];
    return { status: this.status.problem ? 'error' : 'ready', keys, picked: [...this.#picked] };
  }

  /** Brings every letter back. */
  reset(): void {
    this.flush();
    this.picked = [];
  }

  /** @internal */
  override focus(options?: FocusOptions): void {
    this.performUpdate();
    (this.#buttonOf(this.#tabStop) ?? this.#group)?.focus(options);
  }

  protected override applySettings(): void {
    const game = this.#game.value;
    const own = valuesOf(this, PICKER_SETTINGS);
    const given = readSettings(PICKER_SETTINGS, { ...game?.look, ...own, ...game?.keys });
    const { alphabet, layout, actions, picked = [], marks = [] } = given;
    this.#settings = withDefaults(PICKER_SETTINGS, given);
    this.status.problem = undefined;

    this.#isKeyboardLoading = false;
    const keyboard = layout === 'keyboard' ? this.#keyboardOf(languageOf(this.#lang)) : undefined;
    const source = JSON.stringify([this.#lang, alphabet, keyboard, actions, given.repeats]);
    if (source !== this.#keypadSource) this.#keypad = keypadOf(this.#settings, this.#lang, keyboard);
    this.#keypadSource = source;
    const keyOf = (letter: string) => keyFor(this.#keypad.alphabet, letter);
    this.#picked = picked.flatMap((letter) => keyOf(letter) ?? []);
    this.#spent = spentKeys(this.#keypad, this.#picked, this.#pressed);
    this.#pressed = this.#spent;
    this.#marks = new Map(marks.map(([letter, mark]) => [keyOf(letter), mark]));
  }

  protected override update(changed: Map<PropertyKey, unknown>): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (!focused || (focused.isConnected && !focused.matches(':disabled'))) return;
    this.#input.giveFocusTo(this.#buttonOf(this.#tabStop) ?? this.#group);
  }

  protected override updated(): void {
    this.status.setCustomState(this.status.problem ? 'error' : 'ready');
    const landing = this.#game.value?.landing;
    const key = landing && landing !== this.#landed && this.#buttonOf(this.#spent.at(-1));
    if (key) fly(key, landing);
    this.#landed = landing;
  }

  protected override render(): unknown {
    if (this.status.problem) return problemView(this.status.problem);
    const presence = this.#game.value?.presence;
    if (presence === 'absent') return nothing;
    const isInGame = !!presence;
    const { alphabet, rows, isRightToLeft } = this.#keypad;
    const isFlow = rows.length === 1;
    const classes = {
      [this.#settings.used]: true,
      [isFlow ? 'flow' : 'rows']: true,
      many: isFlow && alphabet.keys.length > FULL_SIZE_KEYS,
      loading: this.#isKeyboardLoading,
      alone: !isInGame,
      draggable: this.#isDraggable,
    };
    const tabStop = this.#tabStop;
    const rowView = (row: readonly Key[]) => row.map((key) => this.#keyView(key, key === tabStop));
    return html`<div
        ${ref(this.#groupRef)}
        id="keys"
        part="keys"
        class="themed keys ${classMap(classes)}"
        role="toolbar"
        tabindex="-1"
        translate="no"
        ?inert=${presence === 'waiting'}
        ?data-focus=${isInGame}
        ?data-letters=${isInGame}
        lang=${this.language.shown}
        dir=${isRightToLeft ? 'rtl' : 'ltr'}
        aria-label=${this.#t('letters')}
        .style=${inlineStyle(`--_columns:${Math.max(...rows.map(widthOf))}`)}
        @pointerdown=${this.#onPointerDown}
        @focusin=${this.#onFocus}
        @click=${this.#onClick}
        @keydown=${this.#onKeyDown}
        @keypress=${this.#input.keepUsedKeys}
        @keyup=${this.#input.keepUsedKeys}
      >
        ${rows.map((row) => (isFlow ? rowView(row) : html`<div class="row">${rowView(row)}</div>`))}
        ${this.#marks.size ? markDescriptions(this.#t) : nothing}
      </div>
      ${this.renderMissingFiles()}`;
  }

  /** In a game, presses are the game's to judge. */
  get #input(): Input {
    return this.#game.value?.input ?? this.#ownInput;
  }

  /** Only a scramble's keys belong on tiles. A finger on any others scrolls the page. */
  get #isDraggable(): boolean {
    return !!this.#game.value?.keys?.repeats;
  }

  get #t(): Translate {
    return this.#game.value?.t ?? this.language.t;
  }

  get #group(): HTMLElement | undefined {
    return this.#groupRef.value;
  }

  get #lang(): string {
    return tidyTag(this.#settings.wordLang ?? this.language.tag);
  }

  readonly #isFree = (key?: Key): key is Key =>
    !!key && !this.#settings.disabled && (this.#settings.used === 'keep' || !this.#spent.includes(key));

  /** The current key, or the nearest one that is still free. */
  get #tabStop(): Key | undefined {
    const keys = this.#keypad?.rows.flat() ?? [];
    const place = Math.max(0, keys.indexOf(this.#current ?? ''));
    return keys.slice(place).find(this.#isFree) ?? keys.findLast(this.#isFree);
  }

  /** In the order of the keypad's keys. */
  get #buttons(): HTMLButtonElement[] {
    return [...(this.#group?.getElementsByTagName('button') ?? [])];
  }

  /** Other languages' keyboards load on demand. If that fails, the keys keep the alphabet's order. */
  #keyboardOf(language: string): string | undefined {
    if (language === 'en') return QWERTY;
    const files = this.#game.value?.files ?? this.files;
    const file = files.need(keyboardsFile);
    this.#isKeyboardLoading = !file && !files.hasFailed(keyboardsFile);
    return file?.keyboardOf(language);
  }

  #buttonOf(key?: Key): HTMLButtonElement | undefined {
    return this.#buttons[this.#keypad?.rows.flat().indexOf(key ?? '') ?? -1];
  }

  #keyAt({ target }: Event): Key | undefined {
    const button = (target as Element).closest('button');
    return button ? this.#keypad.rows.flat()[this.#buttons.indexOf(button)] : undefined;
  }

  #freeKeyFor(text: string): Key | undefined {
    this.flush();
    const label = keyFor(this.#keypad.alphabet, text);
    return this.#keypad.rows.flat().find((key) => labelOfKey(key) === label && this.#isFree(key));
  }

  #keyView(key: Key, isTabStop: boolean): unknown {
    const control = {
      key,
      isTabStop,
      isFree: this.#isFree(key),
      isRapid: isAction(key) || this.#settings.used === 'keep',
    };
    if (isAction(key)) return actionKeyView(control, this.#t(key));
    const [{ language }, label] = [this.#keypad.alphabet, labelOfKey(key)];
    return letterKeyView(control, {
      text: this.#settings.keyCase === 'lower' ? lowerCase(language, label) : label,
      lang: this.#lang,
      isPicked: this.#spent.includes(key),
      mark: this.#marks.get(label),
    });
  }

  #press(key?: Key): void {
    this.flush();
    if (!this.#isFree(key)) return;
    const letter = labelOfKey(key);
    const init = { bubbles: true, composed: true };
    if (isAction(key)) {
      this.dispatchEvent(new CustomEvent('key-action', { ...init, detail: { action: key } }));
      return;
    }
    this.#pressed = [...this.#pressed, key];
    if (this.#game.value) return this.#game.value.pick(letter);
    const event = new CustomEvent('letter-pick', { ...init, cancelable: true, detail: { letter } });
    if (!this.dispatchEvent(event)) return;
    const { picked } = this.state;
    if (this.#spent.includes(key)) return;
    this.#pressed = [...this.#pressed, key];
    this.picked = [...picked, letter];
  }

  /** Takes the focus without choosing a key, so that an Enter or a Space picks nothing. */
  #focusWithoutKey(): void {
    this.#group?.focus({ preventScroll: true });
  }

  #onFocus(event: FocusEvent): void {
    const key = this.#keyAt(event);
    if (!key) return;
    this.#current = key;
    this.requestUpdate();
  }

  #onPointerDown(event: PointerEvent): void {
    this.#input.noteFinger(event);
    const key = this.#keyAt(event);
    const button = key && this.#buttonOf(key);
    if (!button || !this.#isDraggable || !event.isPrimary || event.button || this.#input.handoverEnd) return;
    followDrag(event, button, () => {
      this.#focusWithoutKey();
      button.click();
    });
  }

  #onClick(event: MouseEvent): void {
    const key = this.#keyAt(event);
    if (!key) return;
    // Someone who points has not chosen the next key. Enter and Space click too, but with no count.
    if (event.detail) this.#focusWithoutKey();
    if (this.#input.dropIfStray(event)) return;
    this.#current = key;
    this.#typing.finish();
    this.#press(key);
  }

  #onKeyDown(event: KeyboardEvent): void {
    this.flush();
    if (!event.defaultPrevented && !this.#settings.disabled && this.#useKey(event)) event.preventDefault();
    else this.#input.dropIfStray(event);
    this.#input.keepUsedKeys(event);
  }

  /** Acts on a key press, and gives whether it was one of ours. */
  #useKey(event: KeyboardEvent): boolean {
    const { alphabet, isRightToLeft } = this.#keypad;
    const character = typedCharacter(event);
    if (character) {
      const isOurs =
        keyFor(alphabet, character) || this.#typing.pending || readTyping(alphabet, character).pending;
      if (isOurs) this.#focusWithoutKey();
      if (isOurs && !event.repeat) this.#typing.type(alphabet, character);
      return !!isOurs;
    }
    if (isShortcut(event)) return false;

    const action = this.#settings.actions?.find((name) => name === event.key.toLowerCase());
    const isOnGroup = event.target === this.#group;
    if (action ?? (isOnGroup && isPressKey(event))) {
      this.#typing.finish();
      // Backspace may be held, as in a field. Enter may not.
      if (action === 'backspace' || !event.repeat) this.#press(action);
      return true;
    }

    const free = this.#buttons.filter(({ disabled }) => !disabled);
    const from = isOnGroup ? this.#buttonOf(this.#tabStop) : (event.target as HTMLElement);
    const next = from && keyTowards(event.key, free, from, isRightToLeft);
    // From the group, the first arrow only shows where the focus is.
    (next && isOnGroup && event.key.startsWith('Arrow') ? from : next)?.focus();
    return !!next;
  }
}
