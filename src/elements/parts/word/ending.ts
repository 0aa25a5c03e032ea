import { html, nothing, type PropertyDeclarations } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Entry } from '../../../core/entries.js';
import { activityOf } from '../../../core/games/word/activities.js';
import { roundFor } from '../../../core/games/word/deal.js';
import { endedRound, isDayOver } from '../../../core/games/word/endings.js';
import { starsOfRound } from '../../../core/games/word/game.js';
import { hasArchive, isHomeDayOver } from '../../../core/games/word/modes/daily.js';
import { handInOf, type Summary, summaryOf } from '../../../core/games/word/summary.js';
import { isOfTest, modeOf } from '../../../core/games/word/modes/index.js';
import { practiceDeck } from '../../../core/games/word/modes/list.js';
import { isCorrecting, type Round } from '../../../core/games/word/round.js';
import { icon, iconButton } from '../../base/controls.js';
import { AGAIN, NEXT, PENCIL, SHARE, SHEETS, TARGET, TICK, TO_THE_START } from '../../base/icons.js';
import { lateElement } from '../../base/late-files.js';
import { handInFile } from '../results/hand-in-file.js';
import { ListEnding, listEndingStyles } from '../results/list-ending.js';
import { dailyResult } from './daily-result.js';
import { endingStyles } from './ending-styles.js';
import { triedStyles, triedView } from './message.js';
import { comparisonFile, messageOf, practiceLine, slipLines, summaryHeadings } from './narration.js';
import { EXPORTED_PARTS, stackableStyles, WordPart, type WordPlay } from './part.js';
import { archiveButton } from './progress.js';
import { prizeView } from '../results/stars.js';

const statsFile = lateElement('word-stats', async () => (await import('./stats.js')).WordStatsElement);

/** The tiles show the rest. */
const MOST_SLIP_LINES = 2;

interface Ending {
  wayOn: unknown;
  details: unknown;
}

/** How the word was played: the letters tried, or where its spelling went wrong. */
function reviewView(play: WordPlay, round: Round, showsTried: boolean) {
  if (activityOf(round).isWhole) return nothing;
  if (!activityOf(round).isOrdered) return showsTried ? triedView(play, round) : nothing;
  const lines = slipLines(play, round).slice(0, MOST_SLIP_LINES);
  return html`<p part="tried" class="small" .textContent=${lines.join(' ')}></p>`;
}

/** A wrong word against the right one. Whoever has tried it again, and is still wrong, may also go on. */
function correctionView(play: WordPlay, round: Round) {
  const { t, dispatch } = play;
  const tried = round.correction?.retry ?? round.written;
  const inWords = html`<p .textContent=${tried ? `${t('youWrote')} ${tried}` : messageOf(play, round)}></p>`;
  return html`<div class="ending correcting">
    <div class="result column">
      ${comparisonFile.content && tried ? html`<word-comparison exportparts="comparison" .t=${t} .round=${round}></word-comparison>` : inWords}
    </div>
    <div class="way-on row">
      ${iconButton(PENCIL, t('writeAgain'), () => dispatch({ type: 'cover' }), 'primary')}
      ${round.correction?.retry ? iconButton(NEXT, t('goOn'), () => dispatch({ type: 'go-on' }), 'quiet') : nothing}
    </div>
  </div>`;
}

/** The same for each wrong word of a summary. */
const comparerOf =
  ({ t, game }: WordPlay, lang: string) =>
  (entry: Entry, written: string) =>
    html`<word-comparison
      brief
      exportparts="comparison"
      .t=${t}
      .round=${{ ...roundFor(game, entry, lang, true), written }}
    ></word-comparison>`;

/**
 * Nothing in play. Then the stars, the way on, the summary and the hand-in.
 *
 * @tag word-ending
 * @csspart stars
 * @csspart comparison
 * @csspart stats
 * @csspart chart
 * @csspart countdown
 * @csspart summary
 * @csspart hand-in
 * @csspart copy-box
 * @csspart field
 * @csspart button
 */
export class WordEndingElement extends WordPart {
  static override styles = [WordPart.styles, stackableStyles, triedStyles, listEndingStyles, endingStyles];

  static override properties: PropertyDeclarations = { fitted: { type: Boolean } };

  /** @internal In our own layouts it fills the space of the keys, and says what the messages would have. */
  fitted = false;

  readonly #list = new ListEnding(this, () => this.play?.services.refocus());
  readonly #copier = this.#list.copier;

  protected override willUpdate(): void {
    const { play } = this;
    this.#list.follow(play && endedRound(play.game)?.entry);
    if (play?.game.settings.handIn && modeOf(play.game).measure === 'position')
      play.services.files.need(handInFile);
    if (play && modeOf(play.game).measure === 'streak') play.services.files.need(statsFile);
  }

  protected override renderRound(play: WordPlay, round: Round): unknown {
    const { t, game } = play;
    if (!endedRound(game)) return nothing;
    if (isCorrecting(round)) return correctionView(play, round);
    const { wayOn, details } = this.#endingOf(play, round);
    const box = this.#copier.renderBox(t);
    const ending = modeOf(game).ending(game);
    const summarised = ending === 'summary';
    const isWon = (round.status === 'won' && !isOfTest(game)) || !!round.correction;
    // In our own layouts the way on is drawn first, where the messages were. That place never holds a key, so
    // no tap too many can reach it, and none on it can reach a key of the next word.
    return html`<div class="ending ${classMap({ summarised, 'of-a-day': isDayOver(game), won: isWon })}">
      <div class="result column">
        <div class="outcome" ?hidden=${!!box || this.#list.isHandingIn}>
          ${round.correction ? html`<span class="mended">${icon(TICK)}</span>` : prizeView(t, starsOfRound(game, round))}
          ${this.fitted ? html`<p part="message" class="verdict" .textContent=${messageOf(play, round)}></p>` : nothing}
        </div>
        ${box ?? details}
      </div>
      <div class="way-on row">${wayOn}</div>
    </div>`;
  }

  #endingOf(play: WordPlay, round: Round): Ending {
    const { t, game, dispatch } = play;
    const ending = modeOf(game).ending(game);
    const summary = summaryOf(game);
    if (summary) return this.#listEnding(play, round, summary);
    if (isDayOver(game)) return this.#dailyEnding(play, round);
    const next = iconButton(NEXT, t('nextWord'), () => dispatch({ type: 'go-on' }), 'primary');
    const again = iconButton(AGAIN, t('playAgain'), () => dispatch({ type: 'play-again' }), 'primary');
    // A tag may have an offer of its own.
    const offer = html`<slot name="again">${this.querySelector('[slot=again]') ? nothing : again}</slot>`;
    return { wayOn: ending === 'next' ? next : offer, details: reviewView(play, round, this.fitted) };
  }

  #dailyEnding(play: WordPlay, round: Round): Ending {
    const { t, game, dispatch } = play;
    // From the archive, the way on is another day, once the game's own has been played.
    const hasNext = modeOf(game).ending(game) === 'next' && !(hasArchive(game) && isHomeDayOver(game));
    const result = () => dailyResult(play, round);
    const share = iconButton(
      SHARE,
      t('shareIt'),
      () => this.#copier.share(result()),
      hasNext ? '' : 'primary',
    );
    const next = iconButton(NEXT, t('nextWord'), () => dispatch({ type: 'go-on' }), 'primary');
    return {
      wayOn: hasNext ? [next, share] : [share, hasArchive(game) ? archiveButton(play, '') : nothing],
      details: html`${statsFile.content ? html`<word-stats exportparts=${EXPORTED_PARTS}></word-stats>` : nothing}
        ${game.settings.storageKey ? nothing : reviewView(play, round, this.fitted)}
        <div class="row copying">
          ${iconButton(SHEETS, t('copy'), () => this.#copier.copy(result()), 'quiet')}${this.#copier.renderNote(t)}
        </div>`,
    };
  }

  #listEnding(play: WordPlay, round: Round, summary: Summary): Ending {
    const { t, game, dispatch } = play;
    // Where there is a result to hand in, that is the main thing to do.
    const kind = game.settings.handIn ? '' : 'primary';
    const wayOn = practiceDeck(game)
      ? iconButton(TARGET, t('practise'), () => dispatch({ type: 'practise' }), kind)
      : iconButton(TO_THE_START, t('startOver'), () => dispatch({ type: 'offer-start-over' }), kind);
    const { lang } = round;
    const look = {
      ...summary,
      t,
      lang,
      listName: game.settings.listName,
      headings: summaryHeadings(play, summary),
      entries: summary.positions.map((position) => game.list?.entries[position]),
      practised: practiceLine(play, summary),
      compare: comparisonFile.content && comparerOf(play, lang),
    };
    const finished = handInOf(game);
    const handIn = finished && {
      t,
      lang,
      finished,
      signature: game.attempts.signature,
      owner: play.services,
      dispatch,
    };
    return { wayOn, details: this.#list.render(look, handIn) };
  }
}
