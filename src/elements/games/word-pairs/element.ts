import { html, nothing, type PropertyDeclarations } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { wordPairs } from '../../../core/games/word-pairs/definition.js';
import { cardsOf, type FlipResult, type Pairs } from '../../../core/games/word-pairs/rules.js';
import { PAIRS_SETTINGS } from '../../../core/games/word-pairs/settings.js';
import { pairsStateOf, type WordPairsState } from '../../../core/games/word-pairs/state.js';
import type { Inputs } from '../../../core/settings.js';
import { pairs } from '../../../locales/en/games/boards.js';
import { keyTowards } from '../../base/arrows.js';
import { inlineStyle } from '../../base/controls.js';
import { isShortcut } from '../../base/keys.js';
import { propertiesOf } from '../../base/settings.js';
import { spaced } from '../../base/text.js';
import { BoardGameElement } from '../../boards/element.js';
import { progressText } from '../../boards/narration.js';
import type { BoardPlay } from '../../boards/play.js';
import { boardGameStyles } from '../../boards/styles.js';
import { cardView, nameOf, shownFaceOf } from './card-view.js';
import { layoutOf } from './layout.js';
import { styles } from './styles.js';

function verdictOf({ t, board }: BoardPlay<Pairs>, answer?: Pairs['Answer']): string {
  const word = cardsOf(board)[answer?.places[0] ?? -1]?.word.entry.word;
  if (answer?.result === 'hit' && word) return t('pairsHit', { word });
  if (!board.picked.length) return '';
  return t(board.picked.length > 1 ? 'pairsMiss' : 'pairsFirst');
}

const buttonOf = ({ target }: Event) => (target as Element).closest('button') ?? undefined;

// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges the settings into the class
export interface WordPairsElement extends Inputs<typeof PAIRS_SETTINGS> {}

/**
 * Pairs of cards: each word, and its picture, recording or clue. Face down it is memory, and face up it is matching.
 *
 * @tag word-pairs
 * @csspart cards - The group of cards.
 * @csspart card - Each card. It is also `down`, `up` or `matched`, and `picked` while the player has it chosen.
 */
export class WordPairsElement extends BoardGameElement<Pairs, typeof PAIRS_SETTINGS> {
  static override styles = [boardGameStyles, styles];

  static override properties: PropertyDeclarations = propertiesOf(PAIRS_SETTINGS);

  /** The place of the card that is the tab stop. */
  #stop = 0;

  constructor() {
    super(wordPairs, pairs);
  }

  /** A snapshot: `{status, cards, progress}`. Each card is `{status, text}`, where `status` is `down`, `up` or `matched`. A card that is down has no `text`. */
  get state(): WordPairsState {
    return { ...pairsStateOf(this.currentGame), status: this.session.status as WordPairsState['status'] };
  }

  /** Turns up, or chooses, one of `state.cards`. Returns `first`, `hit`, `miss`, `invalid` or `not-playing`. After a miss both cards stay up until the next flip. */
  flip(index: number): FlipResult {
    return this.answerTo({ kind: 'flip', place: index })?.result ?? 'not-playing';
  }

  protected override showsMedia(): boolean {
    return true;
  }

  protected override goalOf({ t, board }: BoardPlay<Pairs>): string {
    return t(board.isFaceUp ? 'matchGoal' : 'pairsGoal');
  }

  protected override introductionOf(play: BoardPlay<Pairs>): string {
    return spaced(this.goalOf(play), `${progressText(play)}.`);
  }

  protected override announcementOf(play: BoardPlay<Pairs>, answer: Pairs['Answer']): string {
    const card = cardsOf(play.board)[answer.places.at(-1) ?? -1];
    if (!card) return '';
    return spaced(
      `${nameOf(play, card)}.`,
      verdictOf(play, answer),
      answer.result === 'hit' && `${progressText(play)}.`,
    );
  }

  protected override renderBoard(play: BoardPlay<Pairs>, ending?: unknown): unknown {
    const { t, game, board } = play;
    const stop = this.#stop < board.cards.length ? this.#stop : 0;
    const cards = cardsOf(board).map((card, place) => cardView(play, card, place, place === stop));
    // Each board has new buttons, or the last one's cards would be seen to turn back.
    return html`<div class="pairs column" ?inert=${!!ending}>
        <p
          part="message"
          class="message"
          .textContent=${verdictOf(play, game.answer) || this.goalOf(play)}
        ></p>
        <div
          part="cards"
          class="cards ${board.isFaceUp ? 'face-up' : ''}"
          role="group"
          aria-label=${t('pairsCards')}
          .style=${inlineStyle(layoutOf(board))}
          @click=${(event: Event) => this.#onClick(event, play)}
          @focusin=${this.#onFocus}
          @keydown=${this.#onArrow}
        >
          ${keyed(`${game.deck.seed} ${board.words[0]?.turn}`, cards)}
        </div>
      </div>
      ${ending ?? nothing}`;
  }

  /** A card with a recording plays it whenever it is pressed. */
  #onClick(event: Event, play: BoardPlay<Pairs>): void {
    const place = Number(buttonOf(event)?.value);
    const card = cardsOf(play.board)[place];
    if (!card) return;
    play.media.play(shownFaceOf(play, card).audio);
    play.dispatch({ type: 'move', move: { kind: 'press', place } });
  }

  #onFocus(event: FocusEvent): void {
    this.#stop = Number(buttonOf(event)?.value ?? 0);
    this.requestUpdate();
  }

  #onArrow(event: KeyboardEvent): void {
    const from = buttonOf(event);
    const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
    const next =
      from && !isShortcut(event) && keyTowards(event.key, buttons, from, this.language.direction === 'rtl');
    if (!next) return;
    event.preventDefault();
    next.focus();
  }
}
