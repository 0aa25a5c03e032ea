import { css, html, nothing, type PropertyDeclarations } from 'lit';
import type { WordGame } from '../../../core/games/word/game.js';
import { isTesting, modeOf } from '../../../core/games/word/modes/index.js';
import { hasArchive } from '../../../core/games/word/modes/daily.js';
import { iconButton } from '../../base/controls.js';
import { CALENDAR } from '../../base/icons.js';
import { lateElement } from '../../base/late-files.js';
import { progressLine, runLine } from './narration.js';
import { EXPORTED_PARTS, WordPart, type WordPlay } from './part.js';

export const archiveButton = ({ t, dispatch }: WordPlay, kind = 'quiet'): unknown =>
  iconButton(CALENDAR, t('archive'), () => dispatch({ type: 'show', screen: 'archive' }), kind);

const scoreboardFile = lateElement(
  'word-scoreboard',
  async () => (await import('./scoreboard.js')).WordScoreboardElement,
);

/** A longer list shows the twenty that the current word is among. */
const MOST_MARKS = 20;

/** A mark for each word of a list. The line beside it says the same in words. */
function marksView(game: WordGame) {
  const mode = modeOf(game);
  if (game.unlisted || mode.measure !== 'position') return nothing;
  const { results, wordsBefore: current } = game.deck;
  const first = current - (current % MOST_MARKS);
  const markView = (index: number) => {
    const result = results[index];
    const verdict = isTesting(game) ? 'answered' : result?.won ? 'won' : 'lost';
    const kind = result ? verdict : index === current ? 'now' : '';
    return html`<i class=${kind}></i>`;
  };
  const length = Math.min(MOST_MARKS, mode.passLength(game) - first);
  return html`<span part="marks" class="marks"
    >${Array.from({ length }, (_, index) => markView(first + index))}</span
  >`;
}

const styles = css`
  :host([only='tally']) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.7em;
  }
  :host([only='tally']) .marks {
    flex: 1 1 4em;
    order: 1;
    min-width: 0;
    margin: 0;
  }
  p:empty {
    display: none;
  }
  :host(:not([only])) word-scoreboard {
    margin-bottom: 0.7em;
    text-align: center;
  }
  :host(:not([only])) .marks {
    display: inline-flex;
    max-width: 100%;
    gap: 0.2em;
  }
  :host(:not([only])) .marks i {
    width: 0.8em;
  }
  .marks {
    display: flex;
    align-items: center;
    height: 0.8em;
    gap: min(0.2em, 1.5%);
    margin-bottom: 0.15em;
  }
  .marks i {
    flex: 0 1 0.8em;
    aspect-ratio: 1;
    border: 1px solid color-mix(in srgb, currentColor 45%, transparent);
    border-radius: min(0.4em, var(--_radius));
  }
  .marks .now {
    border: 0.15em solid var(--_marker);
  }
  .marks .answered {
    border: 0;
    background: var(--_marker);
  }
  .marks .won {
    border: 0;
    background: var(--_hit);
  }
  /* A dash, where a word that was found is a dot. */
  .marks .lost {
    aspect-ratio: 3;
    border: 0;
    background: var(--_miss);
  }
  @media (forced-colors: active) {
    .marks i {
      forced-color-adjust: none;
    }
  }
`;

/**
 * The tally, streak or place in the list, and the teams' scores.
 *
 * @tag word-progress
 * @csspart progress
 * @csspart run
 * @csspart marks
 * @csspart teams
 * @csspart team
 */
export class WordProgressElement extends WordPart {
  static override styles = [WordPart.styles, styles];

  static override properties: PropertyDeclarations = { narrow: { type: Boolean } };

  /** @internal Says that it has only part of a wide game's width, where many teams take two rows. */
  narrow = false;

  /** The scores stay while a friend's secret is typed. */
  protected override renderPlay(play: WordPlay): unknown {
    const hasTeams =
      play.game.settings.teams && this.shows('teams') && play.services.files.need(scoreboardFile);
    const scoreboard = html`<word-scoreboard
      ?narrow=${this.narrow}
      exportparts=${EXPORTED_PARTS}
    ></word-scoreboard>`;
    return html`${hasTeams ? scoreboard : nothing}${this.shows('tally') ? super.renderPlay(play) : nothing}`;
  }

  protected override renderRound(play: WordPlay): unknown {
    return html`${marksView(play.game)}
      <p part="progress" .textContent=${progressLine(play)}></p>
      <p part="run" .textContent=${runLine(play)}></p>
      ${!this.only && hasArchive(play.game) ? archiveButton(play) : nothing}`;
  }
}
