import { html, nothing, type ReactiveElement } from 'lit';
import type { Given, Schema } from '../../core/settings.js';
import type { Puzzle } from '../../formats/puzzle.js';
import type { LongFields } from '../../formats/saved-game/index.js';
import { button } from '../common/button.js';
import { frameView } from '../common/frame-view.js';
import { inlineStyle } from '../common/inline-style.js';
import { problemView } from '../common/problem-view.js';
import { SoundController } from '../sounds/controller.js';
import { Announcer } from './announcer.js';
import { FocusKeeper } from './focus-keeper.js';
import { KeyFence } from './key-fence.js';
import type { LanguageController } from './language.js';
import { PressGuard } from './press-guard.js';
import { PuzzleController } from './puzzle.js';
import { type GameStorage, SavingController } from './saving.js';
import { SettingsController } from './settings.js';
import type { StatusController } from './status.js';

type Host = ReactiveElement & { puzzle?: string; storage?: GameStorage };

/** What a tag lends to the controller that runs its game. */
export interface Services {
  readonly host: Host;
  readonly status: StatusController;
  readonly language: LanguageController;
  /** Applies any new settings. */
  readonly flush: () => void;
}

/** What the frame needs of the game in it. */
export interface Framed<S extends Schema> {
  /** A puzzle's settings, less any that the element's own rule out; nothing if it is for another kind of game. */
  fromPuzzle(puzzle: Puzzle): object | undefined;
  /** Takes note of settings that have been read. */
  adopt(given: Given<S>): void;
  /** Replaces the game with one for these settings, or with none while a puzzle is being opened. */
  restart(given?: Given<S>): void;
  /** Carries on, with any settings that keep the game. */
  resume(): void;
  /** Takes up what is stored. */
  follow(): void;
}

interface Drawing {
  /** It is called only when there is neither an error nor a wait to show. */
  draw(): unknown;
  /** Classes for the box. `:has()` could find these out, but would restyle the game at every change of text. */
  layout?: string;
  /**
   * Present while there is a board or a table. The game is then an `application`, in which letters reach the page
   * and are not a screen reader's own shortcuts. The introduction is said when the focus comes in.
   */
  play?: { name: string; introduction(): string };
  onKeyDown?(event: KeyboardEvent): void;
}

/** What the three games share: the way from properties and a puzzle to a game, and the box that it is drawn in. */
export class GameFrame<S extends Schema> {
  readonly settings: SettingsController<S>;
  readonly saving: SavingController;
  readonly announcer: Announcer;
  readonly presses = new PressGuard();
  readonly focus: FocusKeeper;
  readonly sounds: SoundController;

  readonly #services: Services;
  readonly #game: Framed<S>;
  readonly #puzzle: PuzzleController;
  readonly #fence = new KeyFence();
  #hasBadSetting = false;
  #hasGame = false;

  constructor(services: Services, schema: S, savedFields: LongFields, game: Framed<S>) {
    const { host, status, language, flush } = services;
    this.#services = services;
    this.#game = game;
    this.settings = new SettingsController(host, schema);
    this.saving = new SavingController(host, savedFields, () => {
      flush();
      game.follow();
    });
    this.sounds = new SoundController(host, status);
    this.announcer = new Announcer(host);
    this.#puzzle = new PuzzleController(host, status, language, this.#configureAgain);
    this.focus = new FocusKeeper(host, this.presses);
  }

  /** Throws at a bad setting. */
  applySettings(): void {
    if (this.settings.collect()) this.#configure();
    else if (this.#hasGame && !this.#services.status.problem) this.#game.resume();
  }

  readonly #configureAgain = (): void => {
    this.settings.collect();
    this.#services.status.attempt(() => this.#configure());
    this.#services.host.requestUpdate();
  };

  #configure(): void {
    this.#hasBadSetting = true;
    const packed = this.#puzzle.read((puzzle) => this.#game.fromPuzzle(puzzle));
    const { isPending } = this.#puzzle;
    if (isPending) {
      this.#hasGame = false;
      this.#game.restart();
    }
    this.settings.read(packed);
    this.#game.adopt(this.settings.given);
    this.sounds.turn('soundEffects' in this.settings.given && !!this.settings.given.soundEffects);
    this.#hasBadSetting = false;
    this.#services.status.problem = undefined;
    if (isPending) return;

    if (this.settings.hasNewDefinition() || !this.#hasGame) {
      this.#hasGame = true;
      this.announcer.say();
      this.#game.restart(this.settings.given);
    }
    this.#game.resume();
  }

  #renderProblem(): unknown {
    const { status, language } = this.#services;
    const canRetry = !this.#hasBadSetting && status.problem?.code !== 'bad-puzzle';
    return html`<div class="notice">
      <b .textContent=${language.t('cannotStart')}></b>${problemView(status.problem)}
      ${canRetry ? button(language.t('retry'), this.#configureAgain, 'primary') : nothing}
    </div>`;
  }

  render(state: string, { draw, layout = '', play, onKeyDown }: Drawing): unknown {
    const { language } = this.#services;
    const loading = () => html`<p class="notice" role="status" .textContent=${language.t('loading')}></p>`;
    // A label would not do: Orca reads nothing that is outside the toolbar of keys.
    const introduce = ({ relatedTarget }: FocusEvent) => {
      const isFromOutside = !this.#services.host.renderRoot.contains(relatedTarget as Node | null);
      if (play && isFromOutside) this.announcer.sayUnlessBusy(play.introduction());
    };
    // The game hears a press before its control does, and the fence hears it afterwards.
    const beforeControls = {
      capture: true,
      handleEvent: (event: MouseEvent | KeyboardEvent) => {
        if (event.isTrusted) this.sounds.noteUse();
        this.presses.judge(event);
        if ('key' in event) onKeyDown?.(event);
      },
    };
    return frameView(
      this.#fence,
      html`<div
        part="game"
        class="themed game ${state} ${layout}"
        role=${play ? 'application' : 'group'}
        tabindex="-1"
        lang=${language.shown}
        dir=${language.direction}
        aria-label=${play?.name ?? nothing}
        .style=${inlineStyle(this.#puzzle.themeStyle)}
        @focusin=${introduce}
        @pointerdown=${this.presses.noteFinger}
        @click=${beforeControls}
        @keydown=${beforeControls}
      >
        ${state === 'error' ? this.#renderProblem() : state === 'loading' ? loading() : draw()}
        ${this.announcer.render()}
      </div>`,
    );
  }
}
