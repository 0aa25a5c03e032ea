import { html, nothing, type PropertyDeclarations } from 'lit';
import { activityOf, nextTile, type Tile } from '../../../core/games/word/activities.js';
import { shownRound } from '../../../core/games/word/game.js';
import { isOfTest, isTesting } from '../../../core/games/word/modes/index.js';
import { isAsked, type Round, splitAtSpaces } from '../../../core/games/word/round.js';
import { oneOf, text } from '../../../core/setting-rules.js';
import { readSettings, type Rule } from '../../../core/settings.js';
import { graphemes, hasLetter, isRightToLeft, tidy } from '../../../core/text/letters.js';
import { picker } from '../../../locales/en/games/picker.js';
import { word } from '../../../locales/en/games/words.js';
import type { Translate } from '../../../locales/index.js';
import { GameLink } from '../../base/context.js';
import { icon, problemView } from '../../base/controls.js';
import { BaseElement } from '../../base/element.js';
import type { DomEvents, TypedListeners } from '../../base/events.js';
import { PENCIL } from '../../base/icons.js';
import { onOrOff } from '../../base/settings.js';
import { alignmentStyles, resetStyles } from '../../base/styles.js';
import { themeStyles } from '../../base/theme.js';
import { keyText, spokenWord } from './narration.js';
import { wordContext, type WordPlay } from './part.js';
import { tileStyles } from './tile-styles.js';
import { type TileLook, wordView } from './word-view.js';

export const JOINED_SCRIPT = /\p{sc=Arab}/u;

const MARK_MESSAGES = { hit: 'markHit', near: 'markNear', miss: 'markMiss' } as const;

type TileMark = keyof typeof MARK_MESSAGES;

const mark = oneOf(['hit', 'near', 'miss']);

const marks: Rule<(TileMark | undefined)[]> = {
  type: 'object',
  expected: 'an array of hit, near, miss or nothing',
  read: (value) =>
    Array.isArray(value) && value.every((each) => !each || mark.read(each))
      ? Array.from(value, mark.read)
      : undefined,
};

function kindOf({ status, isShowing, correction }: Round, { keys, isShown }: Tile) {
  if (!keys.length) return 'given';
  if (isShown || correction?.step === 'done') return 'found';
  if (isShowing || correction) return 'showing';
  return status === 'lost' ? 'missed' : 'blank';
}

/** What stands in the place of a word that is to be written: a pencil, and in a test the word's number. */
const promptView = ({ game }: WordPlay, isPlain: boolean) =>
  html`<span part="prompt" class="prompt ${isPlain ? 'small' : ''}" aria-hidden="true"
    >${isTesting(game) ? html`<b .textContent=${`${game.deck.wordsBefore + 1}`}></b>` : nothing}${icon(PENCIL)}</span
  >`;

function roundView(play: WordPlay, round: Round, isPlain: boolean) {
  const { t, game } = play;
  if (activityOf(round).isWhole && isAsked(round) && !round.isShowing) return promptView(play, isPlain);
  if (isOfTest(game)) return nothing;
  const mask = game.settings.mask.replace('none', '');
  const isOver = round.status !== 'playing';
  const current = activityOf(round).isOrdered && !isOver && !round.isShowing && nextTile(round);
  const lookOf = (tile: Tile): TileLook => {
    const kind = kindOf(round, tile);
    // A tile has room for its first wrong letter. The lines below the word name the others.
    const [wrong, another] = (isOver && tile.slips) || [];
    const slip = wrong && keyText(game, round, wrong) + (another ? '…' : '');
    const kinds = [kind, tile === current && 'next', slip && 'slip'].filter(Boolean).join(' ');
    return { text: kind === 'blank' ? mask : tile.text, kinds, slip };
  };
  const groups = splitAtSpaces(round.tiles).map((tiles) => {
    const text = tiles.map((tile) => tile.text).join('');
    const isShown = tiles.every((tile) => tile.isShown);
    const isRevealed = round.status === 'lost' && !tiles.some(({ slips }) => slips);
    // Arabic letters join only within one run of text.
    const joins = (round.isShowing || isShown || isRevealed) && JOINED_SCRIPT.test(text);
    const shown = joins ? [{ text, keys: tiles.flatMap(({ keys }) => keys), isShown }] : tiles;
    return { tiles: shown.map(lookOf), length: tiles.length, isRightToLeft: isRightToLeft(text) };
  });
  return wordView(
    { groups, label: spokenWord(t, round), lang: round.lang, isPlain },
    isRightToLeft(round.entry.word),
  );
}

function textView(
  t: Translate,
  written: string,
  marked: readonly (TileMark | undefined)[],
  isPlain: boolean,
  pageRunsFromRight: boolean,
) {
  const letters = graphemes(tidy(written)).map((text, place) => ({ text, mark: marked[place] }));
  const runsFromRight = hasLetter(written) ? isRightToLeft(written) : pageRunsFromRight;
  const groups = splitAtSpaces(letters).map((group) => ({
    tiles: group.map(({ text, mark }) => ({
      text: text.replace('_', ''),
      kinds: mark ?? (text === '_' ? 'blank' : 'letter'),
    })),
    length: group.length,
    isRightToLeft: runsFromRight,
  }));
  const spoken = letters
    .filter(({ text }) => text !== ' ')
    .map(({ text, mark }) =>
      [text === '_' ? t('blank') : text, mark && t(MARK_MESSAGES[mark])].filter(Boolean).join(' '),
    );
  return wordView({ groups, label: spoken.join(', '), isPlain }, runsFromRight);
}

export interface WordTilesElement {
  addEventListener: TypedListeners<DomEvents<never>>;
  removeEventListener: TypedListeners<DomEvents<never>>;
}

/**
 * The word, as far as it has been found. Outside a game it shows its `text`.
 *
 * @tag word-tiles
 * @fires game-error - `{code, message}`: a setting is bad.
 * @csspart word
 * @csspart tile - Each tile. It is also one of the next five, or outside a game `blank`, `letter`, `hit`, `near` or `miss`.
 * @csspart blank
 * @csspart found
 * @csspart missed
 * @csspart given
 * @csspart showing
 * @csspart next
 * @csspart slip
 * @csspart prompt
 * @csspart error - The message about a bad setting.
 */
export class WordTilesElement extends BaseElement {
  static override styles = [resetStyles, themeStyles, alignmentStyles, tileStyles];

  static override properties: PropertyDeclarations = {
    text: {},
    marks: { attribute: false },
    plain: { type: Boolean, converter: onOrOff, reflect: true },
  };

  /** What to show outside a game, with `_` for a blank. */
  text?: string;

  /** Outside a game, an array of `hit`, `near`, `miss` or nothing, by position in `text`. */
  marks?: readonly (TileMark | null | undefined | '')[];

  /** Draws the letters with no boxes, at the size of the text around them, so that they can stand in a sentence. */
  plain = false;

  readonly #game = new GameLink(this, wordContext);
  #given: { text?: string; marks?: (TileMark | undefined)[] } = {};

  constructor() {
    super({ ...picker, ...word });
  }

  protected override applySettings(): void {
    this.#given = readSettings({ text: text(), marks }, this);
    this.status.problem = undefined;
  }

  protected override render(): unknown {
    const play = this.#game.value;
    const round = play && shownRound(play.game);
    if (play) return round ? roundView(play, round, this.plain) : nothing;
    if (this.status.problem) return problemView(this.status.problem);
    const { t, direction } = this.language;
    const { text, marks = [] } = this.#given;
    return text ? textView(t, text, marks, this.plain, direction === 'rtl') : nothing;
  }
}
