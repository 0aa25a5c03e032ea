import { html, nothing } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { activityOf } from '../../../core/games/word/activities.js';
import { actionFor, isCommand } from '../../../core/games/word/commands.js';
import { composedGame } from '../../../core/games/word/definition.js';
import type { WordGame } from '../../../core/games/word/game.js';
import { FIGURE_SETTINGS } from '../../../core/games/word/part-settings.js';
import { questionView } from '../../base/controls.js';
import { elementsIn, findUsable, focusWithin } from '../../base/flat-tree.js';
import type { Box } from '../../base/game-element.js';
import { partStyles } from '../../base/game-styles.js';
import { originOf } from '../../base/keys.js';
import { childrenDrawn } from '../../base/styled-element.js';
import { missingStyles } from '../../base/styles.js';
import type { Voice } from '../../parts/word/narration.js';
import { EXPORTED_PARTS, type WordPlay } from '../../parts/word/part.js';
import { questionOf } from '../../words/board.js';
import { FigureGame, voiceOf } from '../../words/figure-game.js';
import { styles } from './styles.js';

export { WordClueElement } from '../../parts/word/clue.js';
export { WordEndingElement } from '../../parts/word/ending.js';
export { WordFieldElement } from '../../parts/word/field.js';
export { WordMessageElement } from '../../parts/word/message.js';
export { WordProgressElement } from '../../parts/word/progress.js';
export { WordTilesElement } from '../../parts/word/tiles.js';

const commandOf = (button: Element) => button.getAttribute('command') ?? '';

/**
 * Chromium leaves an empty slot out of its accessibility tree, and under `display: contents` never puts it back. A
 * screen reader would miss every child that came after the first render, so each slot holds something that has no box.
 */
const slotView = (name: string, isHidden = false) =>
  html`<slot name=${name} ?hidden=${isHidden}><span class="frame"></span></slot>`;

/**
 * A word game that the page lays out. The parts inside it show it and play it.
 *
 * @tag word-game
 * @slot - The parts, and anything else. A `<button>` among them may have a `command`.
 * @csspart dialog
 * @csspart question
 * @csspart field
 * @csspart button
 * @csspart mute
 * @csspart missing
 * @csspart error
 * @cssprop --frosty-tile
 */
export class WordGameElement extends FigureGame {
  static override styles = [partStyles, missingStyles, styles];

  readonly #surface = createRef<HTMLElement>();
  #observer?: MutationObserver;
  /** What the page has put in the game, as it was at the last update. */
  #contents: Element[] = [];

  constructor() {
    super(composedGame);
    // A part in a shadow root of the page's is out of the observer's sight, and is heard as it asks for its game.
    this.addEventListener('context-request', () => this.requestUpdate(), { capture: true });
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer ??= new MutationObserver(() => this.requestUpdate());
    this.#observer.observe(this, { childList: true, subtree: true, attributeFilter: ['command'] });
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer?.disconnect();
  }

  protected override willUpdate(): void {
    this.#contents = elementsIn(this.children);
    super.willUpdate();
  }

  protected override voiceOf(game: WordGame): Voice {
    const first = this.#find('frosty-seven');
    return voiceOf(first && this.figureOf(game, FIGURE_SETTINGS.figure.read(first.figure)));
  }

  protected override renderBox({ role, name, isOver, notice, game }: Box<WordGame>): unknown {
    const { shown, t } = this.language;
    // A field that the game has to bring goes below the parts, where it hides nothing of the word.
    const wantsField = game.screen === 'solve' || activityOf(game.settings).isWhole;
    const lacksField = !notice && wantsField && !this.#find('word-field');
    return html`<div
      class="parts surfaced"
      role=${role}
      aria-label=${name ?? nothing}
      @click=${this.#onClick}
    >
      <span
        ${ref(this.#surface)}
        class="surface"
        data-surface
        role="group"
        aria-label=${name ?? nothing}
        tabindex="-1"
      ></span>
      ${notice ? this.#renderOwn('own', notice) : this.renderGame(game)}
      ${slotView('header')}${slotView('')}${slotView('ending', !isOver)}
      ${lacksField ? this.#renderOwn('own', html`<word-field exportparts=${EXPORTED_PARTS}></word-field>`) : nothing}
      ${slotView('footer')}${this.sounds.render(t)}
      <div class="unseen" lang=${shown}>${this.announcer.render()}</div>
    </div>`;
  }

  /** The dialogs. */
  protected override renderParts(play: WordPlay): unknown {
    const question = questionOf(play);
    if (question)
      return html`<div class="over">${this.#renderOwn('card', questionView(play.t, question))}</div>`;
    const dialog = this.renderDialog(play.game);
    return dialog ? this.#renderOwn('own', dialog) : nothing;
  }

  /** What the game draws itself, either on a line of its `own` or on a `card`. */
  #renderOwn(place: 'own' | 'card', content: unknown): unknown {
    const { shown, direction } = this.language;
    return html`<div class="themed ${place}" lang=${shown} dir=${direction}>${content}</div>`;
  }

  protected override updated(): void {
    super.updated();
    const { game } = this.session;
    for (const button of this.#contents.filter((element) => this.#isOwnButton(element))) {
      button.toggleAttribute('disabled', !actionFor(game, commandOf(button)));
    }
    // A game with neither keys nor a field is played by typing, so it needs a tab stop of its own.
    void childrenDrawn(this).then(() => {
      const hasStop = findUsable(this, '[data-letters], [data-focus]');
      this.#surface.value?.setAttribute('tabindex', hasStop ? '-1' : '0');
    });
  }

  #find<Tag extends keyof HTMLElementTagNameMap>(tag: Tag): HTMLElementTagNameMap[Tag] | undefined {
    return this.#contents.find((element): element is HTMLElementTagNameMap[Tag] => element.localName === tag);
  }

  /** A `commandfor` may name something else of the page's. */
  #isOwnButton(element: Element): boolean {
    const target = element.getAttribute('commandfor') ?? this.id;
    return element.localName === 'button' && isCommand(commandOf(element)) && target === this.id;
  }

  /** Browsers send a `command` event only for `commandfor`, and older ones not at all, so the click is what counts. */
  #onClick(event: MouseEvent): void {
    if (!this.isForThisGame(event)) return;
    // Whoever has clicked on the game may type in it.
    if (event.detail && !focusWithin(this) && originOf(event).isConnected)
      this.#surface.value?.focus({ preventScroll: true });
    const button = event
      .composedPath()
      .find((node): node is Element => 'localName' in node && this.#isOwnButton(node as Element));
    if (!button || event.defaultPrevented) return;
    // In a form, it would also submit.
    event.preventDefault();
    this.session.catchUp();
    const action = actionFor(this.session.game, commandOf(button));
    if (action) this.dispatch(action);
  }
}
