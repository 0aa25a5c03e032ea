import { html, nothing } from 'lit';
import { isoDate } from '../../core/word/calendar.js';
import { modeOf } from '../../core/word/modes/index.js';
import { practiceDeck } from '../../core/word/modes/list.js';
import { countsOf, type Mark, type Round } from '../../core/word/round.js';
import { button } from '../common/button.js';
import { listOf } from '../common/list-of.js';
import { messageOf, streakLine, summaryOf } from './narration.js';
import type { View } from './view.js';
import { triedView } from './word-view.js';

const SIGNS: Record<Mark, string> = { hit: '✅', miss: '❌', hint: '💡' };

interface Ending {
  /** The way on. */
  action: unknown;
  details: unknown;
}

function listEnding(view: View, round: Round): Ending {
  const { t, game, copier, on } = view;
  const { scores, results } = summaryOf(view);
  const [score = '', practised] = scores;
  const lines = [false, true].flatMap((won) => {
    const words = results.filter((result) => result.won === won).map(({ word }) => word);
    return words.length ? [{ label: t(won ? 'found' : 'missed'), words: listOf(round.lang, words) }] : [];
  });
  const text = [score, ...lines.map(({ label, words }) => `${label} ${words}`), practised]
    .filter(Boolean)
    .join('\n');
  // The summary itself takes the focus, so that no Enter, however late, can dismiss it.
  const details = html`<div
      part="summary"
      class="summary scrolls"
      role="group"
      tabindex="0"
      data-focus
      aria-labelledby="score"
      aria-describedby="words"
      ?hidden=${copier.isShowingText}
      ?inert=${copier.isShowingText}
    >
      <b id="score" .textContent=${score}></b>
      <div id="words">
        ${lines.map(
          ({ label, words }) =>
            html`<p class="small">
              <b .textContent=${label}></b>
              <bdi translate="no" lang=${round.lang} .textContent=${words}></bdi>
            </p>`,
        )}
        ${practised && html`<b .textContent=${practised}></b>`}
      </div>
    </div>
    <div class="row copying">${button(t('copy'), () => copier.copy(text), 'quiet')}${copier.render(t)}</div>`;
  const action = practiceDeck(game)
    ? button(t('practise'), on({ type: 'practise' }), 'primary')
    : button(t('startOver'), on({ type: 'offer-start-over' }), 'primary');
  return { action, details };
}

/** The result shows each move as right or wrong, and no letter. */
function dailyEnding(view: View, round: Round): Ending {
  const { t, game, copier } = view;
  const { status, marks, maxMisses } = round;
  const { misses } = countsOf(round);
  const gaveUp = status === 'lost' && misses < maxMisses;
  const signs = marks.map((mark) => SIGNS[mark]).join('') + (gaveUp ? SIGNS.miss : '');
  const text = [
    `${t('daily')} ${isoDate(game.deck.turn)}`,
    `${view.voice.signs[status === 'won' ? 0 : 1]} ${misses}/${maxMisses} ${signs}`,
    streakLine(view),
  ];
  return {
    action: button(t('copy'), () => copier.copy(text.join('\n').trim()), 'primary'),
    details: html`${copier.isShowingText ? nothing : triedView(view, round)}
      <p .textContent=${t('tomorrow')}></p>
      <div class="row">${copier.render(t)}</div>`,
  };
}

function endingOf(view: View, round: Round, again: unknown): Ending {
  const ending = modeOf(view.game).ending(view.game);
  if (ending === 'summary') return listEnding(view, round);
  if (ending === 'tomorrow') return dailyEnding(view, round);
  const next = button(view.t('nextWord'), view.on({ type: 'go-on' }), 'primary');
  return { action: ending === 'next' ? next : again, details: triedView(view, round) };
}

/**
 * What follows a word. The way on is drawn where the messages were, which is the one place that never holds a key.
 * So no tap too many can reach it, and none on it can reach a key of the next word.
 * @param again The tag's own offer of another game.
 */
export function endingView(view: View, round: Round, again: unknown) {
  const { action, details } = endingOf(view, round, again);
  return html`<div class="ending column">
    <div class="result column ${round.status}">
      <p part="message" class="verdict" .textContent=${messageOf(view, round)}></p>
      ${details}
    </div>
    <div class="way-on row">${action}</div>
  </div>`;
}
