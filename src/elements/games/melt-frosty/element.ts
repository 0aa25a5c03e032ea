import { html, nothing, type PropertyValues } from 'lit';
import type { ClassInfo } from 'lit/directives/class-map.js';
import { meltFrosty } from '../../../core/games/word/definition.js';
import { shownRound, type WordGame } from '../../../core/games/word/game.js';
import type { Round } from '../../../core/games/word/round.js';
import { gameStyles } from '../../base/game-styles.js';
import { hasPicture } from '../../parts/word/clue.js';
import { PLAIN_SIGNS, type Voice } from '../../parts/word/narration.js';
import { EXPORTED_PARTS, type WordPlay } from '../../parts/word/part.js';
import { barView, playView } from '../../words/board.js';
import { FigureGame, stepsOf, voiceOf } from '../../words/figure-game.js';
import { boardStyles } from '../../words/styles.js';
import { driveSlotted, keepContext } from './slotted-figure.js';
import { styles } from './styles.js';

/**
 * Hangman with a melting snowman.
 *
 * @tag melt-frosty
 * @slot figure - Any element in place of Frosty. It is given `step`, `steps` and `happy`, as properties and attributes.
 * @csspart stage - The box that holds Frosty or the figure.
 * @csspart scene - Frosty's picture.
 * @cssprop --frosty-tile - The word's tiles. By default, a tint of the accent.
 * @cssprop [--frosty-snow=#fff] - Frosty's snow.
 * @cssprop [--frosty-hat=#343a55] - His hat.
 * @cssprop [--frosty-scarf=#e0443c] - His scarf.
 * @cssprop [--frosty-sand=#f0c274] - The sandcastle and its beach.
 * @cssprop [--frosty-sea=#2fa6d8] - The sea.
 * @cssprop [--frosty-crab=#ee5a43] - The crab and its flag.
 * @cssprop [--frosty-petal=#ff7fb0] - The flower's petals.
 * @cssprop [--frosty-leaf=#3fa956] - Its leaves and its meadow.
 * @cssprop --frosty-balloon - The balloons. By default, each has a colour of its own.
 * @cssprop [--frosty-fur=#c4874f] - The bear who holds them.
 * @cssprop [--frosty-sky=#8fcdf5] - The sky.
 */
export class MeltFrostyElement extends FigureGame {
  static override styles = [gameStyles, boardStyles, styles];

  constructor() {
    super(meltFrosty);
    this.addEventListener('context-request', keepContext, { capture: true });
  }

  protected override voiceOf(game: WordGame): Voice {
    const voice = voiceOf(this.figureOf(game));
    return this.#slottedFigures.length ? { ...voice, signs: PLAIN_SIGNS } : voice;
  }

  protected override layoutOf(game: WordGame): ClassInfo {
    return { ...super.layoutOf(game), bare: !this.figureOf(game) && !this.#slottedFigures.length };
  }

  protected override update(changed: PropertyValues): void {
    const steps = stepsOf(this.session.game);
    for (const figure of this.#slottedFigures) driveSlotted(figure, steps);
    super.update(changed);
  }

  protected override renderParts(play: WordPlay): unknown {
    const round = shownRound(play.game);
    const figure = this.figureOf(play.game);
    const dialog = this.renderDialog(play.game);
    const counter = html`<word-message only="count" exportparts=${EXPORTED_PARTS}></word-message>`;
    // The bar is drawn at the top, and comes last so that the first Tab reaches the keys.
    return html`<div class="side column">
        <word-progress only="teams" narrow exportparts=${EXPORTED_PARTS}></word-progress>
        <div class="scenes ${round && hasPicture(round.entry) ? 'paired' : ''}">
          <div part="stage" class="stage">
            <slot name="figure" @slotchange=${() => this.requestUpdate()}
              >${figure ? html`<frosty-seven exportparts=${EXPORTED_PARTS}></frosty-seven>` : nothing}</slot
            >
          </div>
          <word-clue only="picture" exportparts=${EXPORTED_PARTS}></word-clue>
        </div>
      </div>
      <div class="board column">${dialog ?? (round && this.#renderBoard(play, round))}</div>
      ${round && !dialog ? barView(play, this.sounds.render(play.t), counter) : nothing}`;
  }

  #renderBoard(play: WordPlay, round: Round): unknown {
    return html`<div class="task">
        <div class="tiles"><word-tiles exportparts=${EXPORTED_PARTS}></word-tiles></div>
        <word-clue only="text" exportparts=${EXPORTED_PARTS}></word-clue>
      </div>
      ${playView(play, round)}`;
  }

  get #slottedFigures(): Element[] {
    return [...this.querySelectorAll(':scope > [slot=figure]')];
  }
}
