import { html } from 'lit';
import type { Round } from '../../core/word/round.js';
import { common, hangMan, picker, word } from '../../locales/en.js';
import { button } from '../common/button.js';
import { gameStyles } from '../common/game-styles.js';
import { type Board, WordGameElement } from '../word-game/element.js';
import { wordStyles } from '../word-game/styles.js';
import type { View } from '../word-game/view.js';
import { clueView, wordView } from '../word-game/word-view.js';
import { styles } from './styles.js';

/**
 * Compact, text-first hangman.
 *
 * @tag hang-man
 */
export class HangManElement extends WordGameElement {
  static override styles = [gameStyles, wordStyles, styles];

  protected override readonly english = { ...common, ...picker, ...word, ...hangMan };
  protected override readonly defaults = { mask: '?', input: 'text' } as const;

  protected override verdict({ status, entry }: Round) {
    return status === 'won' && this.t('won', { word: entry.word });
  }

  protected override renderFace(view: View, board: Board): unknown {
    const { t, game } = view;
    if (game.screen === 'goodbye') {
      return html`<div class="notice ${view.input}">
        <h2 part="message">${t('goodbye')}</h2>
        ${button(t('restart'), () => game.next(), 'primary')}
      </div>`;
    }
    const leave = () => {
      game.show('goodbye');
      game.context.announce(t('goodbye'));
    };
    const top = (round: Round) =>
      html`<h2>${t('heading')}</h2>
        <p class="tiles">${t('guessThis')} ${wordView(view, round)}</p>
        ${clueView(view, round)}
        <div part="counter" class="row counts small">
          <p>${t('guessCount', { count: round.guesses })}</p>
          <p>${t('missCount', { count: round.misses })}</p>
        </div>`;
    const again = html`<div class="column" role="group" aria-labelledby="again">
      <p id="again">${t('askAgain')}</p>
      <div class="row">
        ${button(t('yes'), () => game.show('secret'), 'primary')}${button(t('no'), leave)}
      </div>
    </div>`;
    return html`<div class="stack ${view.input}">${board(top, again)}</div>`;
  }
}
