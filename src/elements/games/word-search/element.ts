import { html, nothing, type PropertyDeclarations } from 'lit';
import type { BoardGame } from '../../../core/games/boards/game.js';
import { wordSearch } from '../../../core/games/word-search/definition.js';
import { type Cell, type Grid, lettersAlong } from '../../../core/games/word-search/lines.js';
import { hintedCellsOf, type Search, type SelectResult } from '../../../core/games/word-search/rules.js';
import { SEARCH_SETTINGS } from '../../../core/games/word-search/settings.js';
import { searchStateOf, type WordSearchState } from '../../../core/games/word-search/state.js';
import type { Inputs } from '../../../core/settings.js';
import { search } from '../../../locales/en/games/boards.js';
import { iconButton } from '../../base/controls.js';
import { BULB } from '../../base/icons.js';
import { propertiesOf } from '../../base/settings.js';
import { listOf, spaced } from '../../base/text.js';
import { BoardGameElement } from '../../boards/element.js';
import { progressText } from '../../boards/narration.js';
import type { BoardPlay } from '../../boards/play.js';
import { boardGameStyles } from '../../boards/styles.js';
import { gridView } from './grid-view.js';
import { listView, nameOf } from './list-view.js';
import { Selection } from './selection.js';
import { styles } from './styles.js';

const VERDICTS = {
  hit: 'searchHit',
  repeat: 'searchRepeat',
  miss: 'searchMiss',
  'no-hint': 'searchNoHint',
} as const;

function verdictOf({ t }: BoardPlay<Search>, { result, word }: Search['Answer']): string {
  if (result === 'invalid' || result === 'not-playing') return '';
  if (result !== 'hinted') return t(VERDICTS[result], { word: word?.entry.word ?? '' });
  const [row = 0, column = 0] = (word && hintedCellsOf(word).at(-1)) ?? [];
  return t('searchHint', { row: row + 1, column: column + 1 });
}

// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges the settings into the class
export interface WordSearchElement extends Inputs<typeof SEARCH_SETTINGS> {}

/**
 * A word search, in any script.
 *
 * @tag word-search
 * @csspart grid - The grid of letters.
 * @csspart cell - Each of its letters. One that a hint has marked is also `hinted`.
 * @csspart list - The words to find, or their clues.
 * @csspart listed - Each of those. It is also `found`, once it is.
 * @csspart note - The note about words that no grid can hold.
 * @csspart hear
 * @cssprop --frosty-tile
 */
export class WordSearchElement extends BoardGameElement<Search, typeof SEARCH_SETTINGS> {
  static override styles = [boardGameStyles, styles];

  static override properties: PropertyDeclarations = propertiesOf(SEARCH_SETTINGS);

  readonly #selection = new Selection(this, {
    onChange: () => this.#saySelection(),
    onSelect: ([from, to]) => this.session.dispatch({ type: 'move', move: { kind: 'select', from, to } }),
  });
  /** The grid that the selection is in. */
  #grid?: Grid;

  constructor() {
    super(wordSearch, search);
  }

  /** A snapshot: `{status, grid, words, skipped, progress}`. `grid` has rows of capitals in reading order. Each of `words` is `{word, clue, found}`, less `word` while its clue stands for it. */
  get state(): WordSearchState {
    return { ...searchStateOf(this.currentGame), status: this.session.status as WordSearchState['status'] };
  }

  /** Selects the cells between two, each `[row, column]`, from either end. Returns `hit`, `miss` or `repeat`, and otherwise `invalid` or `not-playing`. */
  select(from: Cell, to: Cell): SelectResult {
    return (this.answerTo({ kind: 'select', from, to })?.result ?? 'not-playing') as SelectResult;
  }

  /** Marks a word's first letter, or its next one, for one of its stars. Returns `false` if there is none left to mark. */
  hint(): boolean {
    return this.answerTo({ kind: 'hint' })?.result === 'hinted';
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const grid = this.session.game.board?.grid;
    if (grid === this.#grid) return;
    this.#grid = grid;
    this.#selection.clear();
    this.#selection.cursor = [0, 0];
  }

  protected override showsMedia({ settings }: BoardGame<Search>): boolean {
    return settings.show === 'clues';
  }

  protected override goalOf({ t, game }: BoardPlay<Search>): string {
    return t(game.settings.show === 'clues' ? 'searchClueGoal' : 'searchGoal');
  }

  protected override introductionOf(play: BoardPlay<Search>): string {
    const { t, board } = play;
    const left = board.words.filter(({ isFound }) => !isFound).map((word) => nameOf(play, word));
    return spaced(this.goalOf(play), `${listOf(this.language.shown, left)}.`, t('searchKeys'));
  }

  protected override announcementOf(play: BoardPlay<Search>, answer: Search['Answer']): string {
    const { result, word } = answer;
    return spaced(
      result === 'hinted' && word && `${nameOf(play, word)}:`,
      verdictOf(play, answer),
      result === 'hit' && `${progressText(play)}.`,
    );
  }

  protected override renderBoard(play: BoardPlay<Search>, ending?: unknown): unknown {
    const { t, dispatch } = play;
    const hint = () => dispatch({ type: 'move', move: { kind: 'hint' } });
    const side = html`<div class="side column">
      <div class="feedback">${this.#renderMessage(play)}${iconButton(BULB, t('hint'), hint, 'quiet')}</div>
      ${listView(play)}
    </div>`;
    return html`<div class="search">${gridView(play, this.#selection)}${ending ?? side}</div>`;
  }

  #renderMessage(play: BoardPlay<Search>): unknown {
    const { t, game } = play;
    const { prompt } = this.#selection;
    const message = prompt ? t(prompt) : game.answer && verdictOf(play, game.answer);
    return html`<p part="message" class="message">
      <span .textContent=${message || this.goalOf(play)}></span>
      ${message ? nothing : html`<small .textContent=${t('searchHow')}></small>`}
    </p>`;
  }

  #saySelection(): void {
    const { t, shown } = this.language;
    const { run, prompt } = this.#selection;
    const letters = run ? lettersAlong(this.#grid ?? [], run) : [];
    const advice = prompt === 'searchShort' ? t(prompt) : letters.length === 1 && t('searchStart');
    if (!run) this.announcer.say(t('searchDropped'));
    else this.announcer.say(`${listOf(shown, letters)}.`, advice);
  }
}
