// What both word games have below their word: the messages, the ways to guess, the ending and the footer.
import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { WordAction } from '../../core/games/word/actions.js';
import { activityOf, showsKeys } from '../../core/games/word/activities.js';
import { isDayOver } from '../../core/games/word/endings.js';
import type { WordGame } from '../../core/games/word/game.js';
import { hasArchive, isHomeDayOver } from '../../core/games/word/modes/daily.js';
import { isTesting, modeOf } from '../../core/games/word/modes/index.js';
import { practiceDeck } from '../../core/games/word/modes/list.js';
import { isAsked, type Round } from '../../core/games/word/round.js';
import { hasEnded } from '../../core/games/word/summary.js';
import { iconButton, inlineStyle, keepFocus, type Question, questionView } from '../base/controls.js';
import { BACK, BUBBLE, BULB, EYE, FLAG, PEOPLE, TO_THE_START } from '../base/icons.js';
import { EXPORTED_PARTS, type WordPlay } from '../parts/word/part.js';
import { archiveButton } from '../parts/word/progress.js';
import { endingStandIn, latePartsFile } from './stand-ins.js';

const FEW_KEYS = 18;

const GIVE_UP: WordAction = { type: 'move', move: { kind: 'give-up' } };

/** Whether a list's summary or a reader's statistics are on screen, which need more room than a word does. */
export const isSummaryShown = (game: WordGame): boolean =>
  (game.screen === 'round' && hasEnded(game)) || (isDayOver(game) && !!game.settings.storageKey);

/** A summary's own Start over is drawn where the question would be, so there the question goes lower. */
const isStartOverTheWayOn = (game: WordGame) => hasEnded(game) && !practiceDeck(game);

export function questionOf({ t, game, dispatch }: WordPlay): Question | undefined {
  const ask = (text: string, confirmLabel: string, icon: string, action: WordAction) => ({
    text,
    confirmLabel,
    icons: { confirm: icon, cancel: BACK },
    confirm: () => dispatch(action),
    cancel: () => dispatch({ type: 'show', screen: 'round' }),
  });
  if (game.screen === 'restart')
    return ask(t('askStartOver'), t('startOver'), TO_THE_START, { type: 'start-over' });
  if (game.screen !== 'give-up') return undefined;
  return isTesting(game)
    ? ask(t('askBlank'), t('leaveBlank'), FLAG, GIVE_UP)
    : ask(t('askGiveUp'), t('giveUp'), FLAG, GIVE_UP);
}

/** A few keys grow to fill the room of a whole alphabet, in rows of one length. */
function pickerView({ game }: WordPlay, { keys: { length } }: Round) {
  const { isScrambled } = activityOf(game.settings);
  const isChosen = !!game.settings.keyCount || !!isScrambled;
  // A scramble is easier to take in on one line.
  const rows = length <= (isScrambled ? 6 : 4) ? 1 : length <= (isScrambled ? 12 : 10) ? 2 : 3;
  return html`<letter-picker
    class=${classMap({ few: isChosen && length <= FEW_KEYS })}
    .style=${inlineStyle(`--_down:${rows};--_across:${Math.ceil(length / rows)}`)}
    exportparts=${EXPORTED_PARTS}
  ></letter-picker>`;
}

/** A whole word has no hints. While it is written again, the way out is back to the right spelling. */
function writingView({ t, game, dispatch }: WordPlay, { correction, isShowing }: Round) {
  const wayOut = correction
    ? iconButton(EYE, t('lookAgain'), () => dispatch(GIVE_UP), 'quiet')
    : !game.settings.without?.includes('give-up') &&
      iconButton(FLAG, t('dontKnow'), () => dispatch({ type: 'offer-give-up' }), 'quiet');
  return html`<div class="controls writing column">
    <word-field only="word" exportparts=${EXPORTED_PARTS}></word-field>
    <div class="row tools" ?inert=${isShowing}>${wayOut || nothing}</div>
  </div>`;
}

/** The ways to guess. They keep their space while the field for the whole word covers them. */
function controlsView(play: WordPlay, round: Round) {
  const { t, game, dispatch } = play;
  const isSolving = game.screen === 'solve';
  const has = (control: 'solve' | 'hint' | 'give-up') => !game.settings.without?.includes(control);
  const field = (only: string) => html`<word-field only=${only} exportparts=${EXPORTED_PARTS}></word-field>`;
  return html`<div class="controls stack">
    <div class="column" ?inert=${isSolving}>
      ${showsKeys(game.settings) ? pickerView(play, round) : field('letter')}
      <div class="row tools">
        ${has('solve') ? iconButton(BUBBLE, t('solve'), () => dispatch({ type: 'show', screen: 'solve' }), 'quiet') : nothing}
        ${has('hint') ? iconButton(BULB, t('hint'), () => dispatch({ type: 'move', move: { kind: 'hint' } }), 'quiet') : nothing}
        ${has('give-up') ? iconButton(FLAG, t('giveUp'), () => dispatch({ type: 'offer-give-up' }), 'quiet') : nothing}
      </div>
    </div>
    ${isSolving ? field('word') : nothing}
  </div>`;
}

/**
 * The controls keep their space under an ending or a question, so that the game's height holds.
 * @param again A tag's own offer of another game, for the ending's slot.
 */
export function playView(play: WordPlay, round: Round, again: unknown = nothing): unknown {
  const question = questionOf(play);
  const ending = html`<word-ending fitted exportparts=${EXPORTED_PARTS}>${again}</word-ending>`;
  return html`<div class="play stack ${classMap({ 'asks-low': isStartOverTheWayOn(play.game) })}">
    ${latePartsFile.content ? ending : endingStandIn(play)}
    ${question ? questionView(play.t, question) : nothing}
    <div class="column" ?inert=${!!question || !isAsked(round)}>
      <div class="feedback column" @mousedown=${activityOf(round).isWhole ? keepFocus : undefined}>
        <word-message only="move" exportparts=${EXPORTED_PARTS}></word-message>
      </div>
      ${activityOf(round).isWhole ? writingView(play, round) : controlsView(play, round)}
    </div>
  </div>`;
}

/** How things stand, and the controls that are rarely wanted. On a phone those are icons alone. */
export function barView(play: WordPlay, muteButton: unknown, counter: unknown = nothing): unknown {
  const { t, game, dispatch } = play;
  const { measure } = modeOf(game);
  const hasOwnArchiveButton = isDayOver(game) && isHomeDayOver(game);
  const startOver = html`<span
    part="start-over"
    title=${t('startOver')}
    ?inert=${game.screen === 'restart' || isStartOverTheWayOn(game)}
    >${iconButton(TO_THE_START, t('startOver'), () => dispatch({ type: 'offer-start-over' }), 'quiet')}</span
  >`;
  const challenge = html`<span part="challenge" title=${t('challenge')}
    >${iconButton(PEOPLE, t('challenge'), () => dispatch({ type: 'show', screen: 'secret' }), 'quiet')}</span
  >`;
  return html`<div class="bar">
    <div class="standing small">
      ${counter}<word-progress
        only="tally"
        class="of-${measure}"
        exportparts=${EXPORTED_PARTS}
      ></word-progress>
    </div>
    ${hasArchive(game) && !hasOwnArchiveButton ? html`<span title=${t('archive')}>${archiveButton(play)}</span>` : nothing}
    ${(measure === 'position' || game.contest) && !isTesting(game) ? startOver : nothing}
    ${game.settings.without?.includes('challenge') || game.settings.mode === 'test' ? nothing : challenge}${muteButton}
  </div>`;
}
