import { html, nothing } from 'lit';
import type { ClassInfo } from 'lit/directives/class-map.js';
import { activityOf, showsKeys } from '../../../core/games/word/activities.js';
import { hangMan } from '../../../core/games/word/definition.js';
import { shownRound, type WordGame } from '../../../core/games/word/game.js';
import { modeOf } from '../../../core/games/word/modes/index.js';
import { countsOf, isCorrecting, type Round } from '../../../core/games/word/round.js';
import { hangMan as messages } from '../../../locales/en/games/words.js';
import { button, iconButton } from '../../base/controls.js';
import { gameStyles } from '../../base/game-styles.js';
import { AGAIN } from '../../base/icons.js';
import { hasPictures } from '../../parts/word/clue.js';
import { PLAIN_SIGNS, type Voice } from '../../parts/word/narration.js';
import { EXPORTED_PARTS, type WordPlay } from '../../parts/word/part.js';
import { barView, isSummaryShown, playView } from '../../words/board.js';
import { BaseWordGame } from '../../words/element.js';
import { boardStyles } from '../../words/styles.js';
import { styles } from './styles.js';

const VOICE: Voice = {
  goal: 'guessThis',
  signs: PLAIN_SIGNS,
  verdict: (t, { status, entry }) => status === 'won' && t('won', { word: entry.word }),
  counts(t, round) {
    const { guesses, misses } = countsOf(round);
    return [t('guessCount', { count: guesses }), t('missCount', { count: misses, total: round.maxMisses })];
  },
};

/** Its summary needs more room than a word does. */
const isLongList = (game: WordGame) =>
  modeOf(game).measure === 'position' && (game.list?.entries.length ?? 0) > 10;

const againView = ({ t, dispatch }: WordPlay) =>
  html`<div slot="again" class="again column" role="group" aria-labelledby="again">
    <p id="again" .textContent=${t('askAgain')}></p>
    <div class="row">
      ${iconButton(AGAIN, t('yes'), () => dispatch({ type: 'play-again', prefersSecret: true }), 'primary')}
      ${button(t('no'), () => dispatch({ type: 'show', screen: 'goodbye' }))}
    </div>
  </div>`;

const goodbyeView = ({ t, dispatch }: WordPlay) =>
  html`<div class="notice">
    <h2 part="message" .textContent=${t('goodbye')}></h2>
    ${button(t('restart'), () => dispatch({ type: 'go-on' }), 'primary')}
  </div>`;

/**
 * Compact, text-first hangman.
 *
 * @tag hang-man
 */
export class HangManElement extends BaseWordGame {
  static override styles = [gameStyles, boardStyles, styles];

  constructor() {
    super(hangMan, messages);
  }

  protected override voiceOf(): Voice {
    return VOICE;
  }

  protected override layoutOf(game: WordGame): ClassInfo {
    return {
      ...super.layoutOf(game),
      picker: showsKeys(game.settings),
      'long-list': isLongList(game),
    };
  }

  protected override renderParts(play: WordPlay): unknown {
    const round = shownRound(play.game);
    if (play.game.screen === 'goodbye') return goodbyeView(play);
    return html`<div class="board column">
      ${this.renderDialog(play.game) ?? (round && this.#renderBoard(play, round))}
    </div>`;
  }

  #renderBoard(play: WordPlay, round: Round): unknown {
    const { t, game } = play;
    const asksAgain =
      round.status !== 'playing' &&
      !isCorrecting(round) &&
      game.screen === 'round' &&
      modeOf(game).ending(game) === 'again';
    const scores = html`<word-progress only="teams" exportparts=${EXPORTED_PARTS}></word-progress>`;
    const easel = html`<div class="easel">
      <word-clue only="picture" exportparts=${EXPORTED_PARTS}></word-clue>
    </div>`;
    return html`${game.settings.teams ? scores : html`<h2 .textContent=${t('heading')}></h2>`}
      ${hasPictures(game) ? easel : nothing}
      <div class="tiles">
        <span
          .textContent=${activityOf(round).isOrdered || isSummaryShown(game) ? '' : t('guessThis')}
        ></span>
        <word-tiles plain exportparts=${EXPORTED_PARTS}></word-tiles>
      </div>
      <word-clue only="text" exportparts=${EXPORTED_PARTS}></word-clue>
      <word-message only="count" exportparts=${EXPORTED_PARTS}></word-message>
      ${playView(play, round, asksAgain ? againView(play) : nothing)} ${barView(play, this.sounds.render(t))}`;
  }
}
