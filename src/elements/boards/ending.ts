import { css, html, nothing, type PropertyDeclarations } from 'lit';
import { isFinished } from '../../core/games/boards/game.js';
import { handInOf } from '../../core/games/boards/results.js';
import { starCountOf } from '../../core/results.js';
import { partStyles } from '../base/game-styles.js';
import { StyledElement } from '../base/styled-element.js';
import { ListEnding, listEndingStyles } from '../parts/results/list-ending.js';
import { prizeView } from '../parts/results/stars.js';
import { summaryView } from '../parts/results/summary.js';
import { summaryOf } from './narration.js';
import type { BoardPlay } from './play.js';

const styles = css`
  :host {
    display: contents;
  }
  :host .summary {
    flex: 0 1 auto;
    padding: 0.2em;
    container-type: normal;
  }
  :host .summary > * {
    font-size: clamp(1em, min(6cqh, 5.8cqi), 1.5em);
  }
  .prize {
    flex-direction: var(--_prize-direction);
  }
  @media (max-height: 28em) {
    @container (min-width: 33em) {
      .prize {
        font-size: 0.75em;
      }
    }
  }
`;

/** What follows a board: its words with their stars, or after the last one the whole list's. It loads during play. */
export class BoardEndingElement extends StyledElement {
  static override styles = [partStyles, listEndingStyles, styles];

  static override properties: PropertyDeclarations = { play: { attribute: false } };

  play?: BoardPlay;

  readonly #list = new ListEnding(this, () => this.play?.refocus());

  protected override willUpdate(): void {
    const game = this.play?.game;
    this.#list.follow(game && isFinished(game) && game.deck.seed);
  }

  protected override render(): unknown {
    const { play } = this;
    if (!play) return nothing;
    const { t, game, media, dispatch } = play;
    const summary = summaryOf(play);
    const finished = handInOf(game);
    const { signature } = game.attempts;
    const handIn = finished && { t, lang: summary.lang, finished, signature, owner: media, dispatch };
    const box = this.#list.copier.renderBox(t);
    const stars = starCountOf(summary.results).count / summary.results.length;
    return html`${box || this.#list.isHandingIn ? nothing : prizeView(t, stars)}
    ${box ?? (isFinished(game) ? this.#list.render(summary, handIn) : summaryView(summary))}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'board-ending': BoardEndingElement;
  }
}
