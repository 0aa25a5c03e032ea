import { ContextProvider } from '@lit/context';
import { html, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { ClassInfo } from 'lit/directives/class-map.js';
import type { Entry } from '../../core/entries.js';
import type { GameDefinition } from '../../core/games/definition.js';
import type { WordAction, WordEvent, WordGameEvent } from '../../core/games/word/actions.js';
import type { WordTypes } from '../../core/games/word/definition.js';
import { activityOf } from '../../core/games/word/activities.js';
import { type Answer, shownRound, type Surroundings, type WordGame } from '../../core/games/word/game.js';
import { languageOfWords } from '../../core/word-list.js';
import { hasArchive, openingDayOf } from '../../core/games/word/modes/daily.js';
import { wordGameMethods } from '../../core/games/word/methods.js';
import { isOfTest, modeOf } from '../../core/games/word/modes/index.js';
import { resultPositionsOf } from '../../core/games/word/modes/list.js';
import { type GuessResult, isAsked } from '../../core/games/word/round.js';
import { HANG_MAN_SETTINGS, type WordSettings } from '../../core/games/word/settings.js';
import { MOST_STARS } from '../../core/results.js';
import { type WordGameState, wordStateOf } from '../../core/games/word/state.js';
import type { Inputs } from '../../core/settings.js';
import { WORD_FIELDS } from '../../formats/saved-game/index.js';
import { migrateWordSave } from '../../formats/saved-game/word-version-1.js';
import { handIn, list, media } from '../../locales/en/games/lists.js';
import { picker } from '../../locales/en/games/picker.js';
import { teams, word } from '../../locales/en/games/words.js';
import type { Messages } from '../../locales/index.js';
import { today } from '../base/browser.js';
import { icon } from '../base/controls.js';
import { CALENDAR } from '../base/icons.js';
import type { DomEvents, TypedListeners } from '../base/events.js';
import { findUsable } from '../base/flat-tree.js';
import { type Frame, GameElement } from '../base/game-element.js';
import { lateElement } from '../base/late-files.js';
import { Midnight } from '../base/midnight.js';
import type { GameStorage } from '../base/remote-save.js';
import { propertiesOf } from '../base/settings.js';
import type { Effect } from '../base/sound-effects.js';
import { keysContext } from '../parts/letter-picker/context.js';
import { hasPictures } from '../parts/word/clue.js';
import { dateText } from '../base/dates.js';
import { defineWordParts } from '../parts/word/define.js';
import {
  announcement,
  comparisonFile,
  goalOf,
  introduction,
  rewordedKey,
  type Voice,
} from '../parts/word/narration.js';
import { EXPORTED_PARTS, wordContext, type WordPlay, type WordServices } from '../parts/word/part.js';
import { isSummaryShown } from './board.js';
import { keysOf } from './keys.js';
import { WordListLoader } from './list-loader.js';
import { WordMedia } from './media.js';
import { latePartsFile, secretStandIn } from './stand-ins.js';
import { WordTyping } from './typing.js';

const ENGLISH = { ...picker, ...list, ...word, ...media, ...teams, ...handIn };

const archiveFile = lateElement(
  'word-archive',
  async () => (await import('./archive.js')).WordArchiveElement,
);

function effectOf(event: WordEvent, game: WordGame): Effect | undefined {
  // All of a test's words end at once.
  if (isOfTest(game)) return event.type === 'list-end' ? 'win' : undefined;
  if (event.type === 'game-end')
    return event.detail.stars === MOST_STARS ? 'flawless' : event.detail.won ? 'win' : 'loss';
  const isLookBack = game.answer?.kind === 'give-up' && activityOf(game.settings).isWhole;
  const result = event.type === 'answer' && !isLookBack && event.answer.result;
  return result === 'hit' || result === 'miss' ? result : undefined;
}

export type WordGameEvents = DomEvents<WordGameEvent>;

export interface BaseWordGame extends Inputs<typeof HANG_MAN_SETTINGS> {
  addEventListener: TypedListeners<WordGameEvents>;
  removeEventListener: TypedListeners<WordGameEvents>;
}

/**
 * The word game that `<melt-frosty>`, `<hang-man>` and `<word-game>` each give a face.
 *
 * @fires game-start - A word has begun. A daily word has `{date}`.
 * @fires letter-guess - `{letter, hit, display, misses}`: a letter was a hit or a miss.
 * @fires game-end - `{won, word, guesses, misses, hints, stars}`, for a daily word `date`, and in `write` `written`. In a test, they all wait for its end.
 * @fires list-end - `{won, total, practice, results}`: a pass through a list has ended. Each result is `{word, won, misses, hints, stars}`, and in `write` also has `written`.
 * @fires game-error - `{code, message}`
 * @fires save-error - `{message}`: a write to an asynchronous `storage` has failed. Play goes on, and it is tried again.
 * @csspart game - The frame around everything.
 * @csspart layout - Inside that, all but the slots. It has the game's height and text size.
 * @csspart word - The word.
 * @csspart tile - Each tile. It is also one of the next five.
 * @csspart blank - A tile not found yet.
 * @csspart found - A tile that was found.
 * @csspart missed - A tile revealed by a loss.
 * @csspart given - A digit or punctuation, shown from the start.
 * @csspart showing - A tile of a word that is on show, in `recall`.
 * @csspart next - The tile to fill, in spelling.
 * @csspart slip - A tile at which the spelling went wrong, once the word is over.
 * @csspart prompt - What stands in the word's place in `write`: a pencil, and in a test the word's number.
 * @csspart comparison - A wrong word against the right one, in `write`.
 * @csspart cover - The button that covers the word, in `recall`.
 * @csspart clue - The clue.
 * @csspart picture - The card that holds a picture clue. For an emoji it is also `clue`.
 * @csspart hear - The button that plays the recording, or says the word.
 * @csspart note - The note about a picture or a recording that is missing.
 * @csspart message - The message about the last move.
 * @csspart counter - The count of guesses or misses.
 * @csspart tried - The letters tried.
 * @csspart progress - The tally, streak or place in the list.
 * @csspart run - The current and the best run of wins.
 * @csspart marks - A list's row of marks.
 * @csspart stars - A word's stars.
 * @csspart teams - The scoreboard.
 * @csspart team - Each team. One is also `current`, or at a list's end `winner`.
 * @csspart hand-in - The pupil's name, and then the result to hand in.
 * @csspart copy-box - The text to hand in, or to copy by hand where the clipboard is blocked.
 * @csspart stats - A reader's statistics, at the end of a daily word.
 * @csspart chart - Their chart of misses.
 * @csspart countdown - The time until the next daily word.
 * @csspart archive - The calendar of the days so far.
 * @csspart day - Each of its days.
 * @csspart summary - A finished list's results.
 * @csspart keys - The letter picker's group of keys.
 * @csspart key - Each key.
 * @csspart picked - A key that has been picked.
 * @csspart button - Each button. Some are also `primary` or `quiet`.
 * @csspart mute - The button that mutes `sound-effects`.
 * @csspart challenge - Holds the “Challenge a friend” button.
 * @csspart start-over - Holds the “Start over” button that a list has throughout.
 * @csspart field - Each text field.
 * @csspart dialog - The secret-word dialog.
 * @csspart question - The question before Start over, or before Give up ends a streak.
 * @csspart missing - The note that a file could not be loaded.
 * @csspart error - The cause of an error.
 * @cssprop [--frosty-accent=#1c64d1] - Main buttons and highlights, and the tint of keys and tiles.
 * @cssprop --frosty-on-accent - Text on the accent. By default, black or white, whichever reads.
 * @cssprop --frosty-surface - The game's background. By default, a faint tint of the accent.
 * @cssprop --frosty-text - The text colour. By default, the page's, or on a `surface` black or white.
 * @cssprop --frosty-key - Keys, and buttons other than the main one. By default, a tint of the accent.
 * @cssprop --frosty-on-key - Text on those. By default, the game's, or on a `key` black or white.
 * @cssprop [--frosty-hit=#1f9d5c] - What was found.
 * @cssprop [--frosty-miss=#dd4b39] - What was missed, and risky slots.
 * @cssprop [--frosty-star=#ffc933] - Stars, winners and the mark `near`.
 * @cssprop [--frosty-card=#fff] - Notes and questions that stand over a game.
 * @cssprop [--frosty-picture=#fff] - What is behind a picture clue.
 * @cssprop --frosty-border - The lines around the game, its keys and its tiles. By default, only the game has one.
 * @cssprop [--frosty-border-width=1px] - The width of those lines.
 * @cssprop [--frosty-radius=0.7em] - How round corners are.
 * @cssprop [--frosty-depth=0.18em] - The raised edge of keys, buttons and tiles. `0` is flat.
 * @cssprop --frosty-font - The font family. By default, the page's.
 * @cssprop --frosty-word-font - The font of the word and the keys.
 * @cssprop [--frosty-weight=700] - The weight of bold text.
 * @cssprop --frosty-letter-spacing - The spacing of the word and the keys.
 * @cssprop [--frosty-tile-size=2.3em] - The word's largest font size.
 * @cssprop --frosty-key-size - A key's width and height. By default, it follows the width.
 * @cssprop --frosty-ornament - `none` takes away bursts, confetti, mascots and scenery.
 * @cssprop --frosty-saturation - How colourful the drawings and emoji are, from `0` for grey to `1`.
 * @cssState loading - Something is loading.
 * @cssState playing - A game is under way.
 * @cssState error - An error is showing.
 * @cssState early - Its day has not come.
 * @cssState waiting - It is asking for a secret.
 * @cssState won - The word was found.
 * @cssState lost - The word was not found.
 */
export abstract class BaseWordGame extends GameElement<WordTypes> {
  static override properties: PropertyDeclarations = {
    ...propertiesOf(HANG_MAN_SETTINGS),
    storage: { attribute: false },
    challengeLink: { attribute: false },
  };

  /** Where `storage-key` saves, in place of `localStorage`. Its `getItem` and `setItem` may return promises. */
  storage?: GameStorage;

  /** Makes a link for a friend's secret. When it is set, the secret-word dialog offers to copy one. */
  challengeLink?: (entry: Entry) => Promise<string>;

  readonly #list = new WordListLoader(this.session, () => this.onEvent({ type: 'round' }, this.session.game));
  readonly #typing = new WordTyping(this.session, this.playerInput);
  readonly #media = new WordMedia(this.session);
  readonly #services: WordServices = {
    files: this.files,
    typing: this.#typing,
    media: this.#media,
    refocus: this.focusKeeper.moveOn,
  };

  readonly #wordProvider = new ContextProvider(this, { context: wordContext });
  readonly #keysProvider = new ContextProvider(this, { context: keysContext });
  /** In a scramble, where the tile that was last filled is on screen. */
  #landing?: DOMRect;
  readonly #methods = wordGameMethods((action) => {
    this.playerInput.note({ type: 'tap-expected' });
    return this.#list.dispatch(action);
  });

  constructor(definition: GameDefinition<WordTypes>, english: Partial<Messages>) {
    super(definition, { ...ENGLISH, ...english }, { fields: WORD_FIELDS, migrate: migrateWordSave });
    defineWordParts();
    new Midnight(this, {
      isWatched: () => modeOf(this.session).measure === 'streak',
      onReturn: () => this.session.dispatch({ type: 'return' }),
    });
  }

  /** A snapshot: `{status, display, tried, keys, guesses, misses, maxMisses, clue, showing, progress, word}`. Teams add `teams` and `current`, and `daily` mode adds `stats`. */
  get state(): WordGameState {
    this.session.catchUp();
    return { ...wordStateOf(this.session.game), status: this.session.status as WordGameState['status'] };
  }

  /** @internal Where each of `state.progress.results` stands in the list, for a SCORM package's report. */
  get resultPositions(): number[] {
    return resultPositionsOf(this.session.game, this.session.game.deck);
  }

  /** Guesses a letter. Returns `hit`, `miss`, `repeat`, `invalid` or `not-playing`. */
  guess(letter: string): GuessResult {
    return this.#methods.guess(letter);
  }

  /** Guesses the whole word, or one of its entry's `also`; a wrong one is one miss. Returns what `guess` does, or in a test `accepted`. */
  solve(text: string): GuessResult {
    return this.#methods.solve(text);
  }

  /** Shows one letter for one miss. Returns `false`, and does nothing, where that would win or lose the game. */
  hint(): boolean {
    return this.#methods.hint();
  }

  /** Hides a word that is on show, so that it can be spelled, or in `write` written again. */
  cover(): void {
    this.#methods.cover();
  }

  /** Loses the game. */
  giveUp(): void {
    this.#methods.giveUp();
  }

  /** Starts the next word, or the one given. Throws if that has no letter. */
  newGame(word?: string): void {
    this.#methods.newGame(word);
  }

  /** Plays the words missed in a finished list. Returns `false`, and does nothing, if there are none. */
  practise(): boolean {
    return this.#methods.practise();
  }

  /** Starts the list again, and clears the tally and the teams' scores. A daily word stays as it is. */
  startOver(): void {
    this.#methods.startOver();
  }

  /** What the tag says in its own words. */
  protected abstract voiceOf(game: WordGame): Voice;

  /** Lays out the parts. */
  protected abstract renderParts(play: WordPlay): unknown;

  /** The classes that choose the layout. */
  protected layoutOf(game: WordGame): ClassInfo {
    return {
      pictured: hasPictures(game),
      contested: !!game.settings.teams,
      summarised: isSummaryShown(game),
      marked: isOfTest(game) && isSummaryShown(game),
      'in-dialog': game.screen === 'secret' || game.screen === 'archive',
    };
  }

  /** Acts for the player. */
  protected dispatch(action: WordAction): void {
    this.#list.dispatch(action);
  }

  /** What takes the board's place: the archive, or the question for a friend's secret. */
  protected renderDialog(game: WordGame): unknown {
    if (hasArchive(game) && this.files.need(archiveFile) && game.screen === 'archive')
      return html`<word-archive exportparts=${EXPORTED_PARTS}></word-archive>`;
    if (game.screen !== 'secret') return undefined;
    if (!latePartsFile.content) return secretStandIn(this.#playOf(game));
    return html`<word-secret-dialog
      exportparts=${EXPORTED_PARTS}
      .makeLink=${this.challengeLink}
      @pick=${() => this.#list.pickForPlayer()}
    ></word-secret-dialog>`;
  }

  protected override surroundings(settings: WordSettings): Surroundings {
    // The player and the builder show a game in any language, and say in `data-word-lang` what its words are in.
    const lang = this.dataset.wordLang ?? this.language.tag;
    const game = this.session.heldGame;
    const spoken = (game && shownRound(game)?.lang) ?? languageOfWords({ settings, lang });
    return {
      settings,
      lang,
      today: today(),
      // A SCORM package says in `data-one-attempt` that its list is scored.
      isOneAttempt: 'oneAttempt' in this.dataset,
      // A term says in `data-counts-capitals` what its whole list has decided.
      countsCapitals: 'countsCapitals' in this.dataset,
      hasVoice: settings.speak && this.#media.hasVoiceFor(spoken),
      brokenMedia: this.#media.broken,
    };
  }

  protected override willUpdate(): void {
    super.willUpdate();
    this.status.attempt(() => this.session.adjust());
    this.files.need(latePartsFile);
    // It is fetched ahead, so that it is there for the first wrong word, or for a test's summary.
    if (activityOf(this.session.settings).isWhole) this.files.need(comparisonFile);
  }

  protected override update(changed: PropertyValues): void {
    const play = this.#playOf(this.session.game);
    const pick = (text: string) => play.dispatch({ type: 'move', move: { kind: 'guess', text } });
    this.#wordProvider.setValue(play);
    this.#keysProvider.setValue({
      ...keysOf(play.game),
      t: play.t,
      files: this.files,
      input: this.playerInput,
      landing: this.#landing,
      pick,
    });
    super.update(changed);
  }

  protected override frameOf(game: WordGame): Frame {
    const [play, round, layout] = [this.#playOf(game), shownRound(game), this.layoutOf(game)];
    if (!round) return { layout };
    const isOver = !isAsked(round);
    return {
      layout,
      isOver,
      name: play.t(goalOf(play, round)),
      introduction: () => introduction(play, round),
    };
  }

  protected override renderGame(game: WordGame): unknown {
    return this.renderParts(this.#playOf(game));
  }

  protected override renderNotice(): unknown {
    const { game, status } = this.session;
    const day = status === 'early' ? openingDayOf(game) : undefined;
    if (day === undefined) return super.renderNotice();
    const play = this.#playOf(game);
    return html`<div class="notice">
      ${icon(CALENDAR)}<b
        part="message"
        role="status"
        .textContent=${play.t('comeBack', { date: dateText(play, day) })}
      ></b>
    </div>`;
  }

  protected override onKeyDown(event: KeyboardEvent): void {
    this.#typing.onKeyDown(event);
  }

  protected override onEvent(event: WordEvent, game: WordGame): void {
    const [round, effect] = [shownRound(game), effectOf(event, game)];
    const { type } = event;
    if (effect) this.sounds.play(effect);
    this.#typing.note(event, game);
    if (type === 'answer' && activityOf(game.settings).isScrambled) this.#noteLanding(event.answer);
    if (type === 'screen' && event.screen === 'goodbye') this.announcer.say(this.language.t('goodbye'));
    if (round && (type === 'answer' || type === 'round' || type === 'covered'))
      this.announcer.say(announcement(this.#playOf(game), round));
    if (type === 'covered' && round?.correction && this.sounds.maySound) this.#media.playUnasked();
    if (type === 'round') {
      this.#landing = undefined;
      if (this.sounds.maySound) this.#media.playUnasked();
    }
    // Each new word is a chance for a file that has failed, and so is its ending.
    if (type === 'round' || type === 'game-end') this.files.retry();
    // Anything else puts something new on screen.
    if (type !== 'answer' && type !== 'letter-guess') this.focusKeeper.moveOn();
  }

  /** The tile that a move has filled is still drawn as the next one. */
  #noteLanding({ kind, result }: Answer): void {
    const hasFilled = kind === 'hint' ? result === 'miss' : kind === 'guess' && result === 'hit';
    this.#landing = hasFilled ? findUsable(this, '[part~=next]')?.getBoundingClientRect() : undefined;
  }

  #playOf(game: WordGame): WordPlay {
    const { t, shown: lang, tag: pageLang, direction } = this.language;
    const voice = this.voiceOf(game);
    return {
      game,
      t: (key, values) => t(rewordedKey(game, voice, key), values),
      lang,
      pageLang,
      direction,
      voice,
      services: this.#services,
      dispatch: this.#list.dispatch,
    };
  }
}
