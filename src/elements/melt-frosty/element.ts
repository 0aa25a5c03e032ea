import { html } from 'lit';
import type { Round } from '../../core/word/round.js';
import { common, meltFrosty, picker, word } from '../../locales/en.js';
import { button } from '../common/button.js';
import { gameStyles } from '../common/game-styles.js';
import { type Board, WordGameElement } from '../word-game/element.js';
import { wordStyles } from '../word-game/styles.js';
import type { View } from '../word-game/view.js';
import { clueView, wordView } from '../word-game/word-view.js';
import { styles } from './styles.js';

/**
 * Hangman with a melting snowman.
 *
 * @tag melt-frosty
 * @slot figure - Any element in place of Frosty. It is given `step`, `steps` and `happy`, as properties and attributes.
 * @csspart stage - The box that holds Frosty or the figure.
 * @csspart scene - Frosty's picture.
 * @cssprop [--frosty-hit=#1f9d5c] - Found letters.
 * @cssprop [--frosty-snow=#fff] - Frosty's snow.
 * @cssprop [--frosty-hat=#343a55] - His hat.
 * @cssprop [--frosty-scarf=#e0443c] - His scarf.
 * @cssprop [--frosty-sky=#8fcdf5] - The sky.
 */
export class MeltFrostyElement extends WordGameElement {
  static override styles = [gameStyles, wordStyles, styles];

  protected override readonly english = { ...common, ...picker, ...word, ...meltFrosty };
  protected override readonly defaults = { mask: '*', input: 'picker' } as const;

  get #figure() {
    const { status, misses, maxMisses } = this.state;
    return { step: status === 'lost' ? maxMisses : misses, steps: maxMisses, happy: status === 'won' };
  }

  protected override verdict({ status }: Round, missed: boolean) {
    if (status === 'won') return this.t('hero');
    return missed ? this.t('sorry') : status === 'playing' && !this.game?.last && this.t('saveFrosty');
  }

  protected override updated(): void {
    const figure = this.#figure;
    for (const element of this.renderRoot.querySelector('slot')?.assignedElements() ?? []) {
      element.setAttribute('step', `${figure.step}`);
      element.setAttribute('steps', `${figure.steps}`);
      element.toggleAttribute('happy', figure.happy);
      // Unlike assignment, this lets a read-only property be.
      for (const [name, value] of Object.entries(figure)) Reflect.set(element, name, value);
    }
  }

  protected override renderFace(view: View, board: Board): unknown {
    const { t, game } = view;
    const { step, steps, happy } = this.#figure;
    const top = (round: Round) =>
      html`<p class="tiles">${wordView(view, round)}</p>
        ${clueView(view, round)}`;
    const again = () => (this.settings.word ? game.show('secret') : game.next());
    return html`<div part="stage" class="stage">
        <slot name="figure" @slotchange=${() => this.requestUpdate()}>
          <frosty-seven
            exportparts="scene"
            .step=${step}
            .steps=${steps}
            .happy=${happy}
            .messages=${this.messages}
          ></frosty-seven>
        </slot>
        ${game.round && html`<p part="counter" class="counter">${t('wrongGuesses', { count: game.round.misses, total: steps })}</p>`}
      </div>
      ${board(top, html`<div class="row">${button(t('playAgain'), again, 'primary')}</div>`)}`;
  }
}
