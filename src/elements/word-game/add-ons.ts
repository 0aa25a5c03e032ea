import { css, html, nothing, type ReactiveController, type ReactiveElement, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button, iconButton, onEnter } from '../common/button.js';
import type { AddOn, Kit } from './add-on.js';
import type { FileName, FileOf } from '../on-demand/files.js';
import { fileAtHand, loadFile } from '../on-demand/load.js';
import type { LanguageController } from '../controllers/language.js';
import type { StatusController } from '../controllers/status.js';
import { starsView } from './stars-view.js';

export type AddOnName = Extract<FileName, `word-game-${string}`>;

type Made<Name extends AddOnName> = ReturnType<FileOf<Name>['default']>;

/** Loads a game's add-ons, and takes up their styles and messages. A game plays on without one that fails. */
export class AddOns implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #status: StatusController;
  readonly #language: LanguageController;
  readonly #refocus: () => void;
  readonly #made = new Map<AddOnName, AddOn>();
  readonly #failed = new Set<AddOnName>();

  constructor(
    host: ReactiveElement,
    status: StatusController,
    language: LanguageController,
    refocus: () => void,
  ) {
    this.#refocus = refocus;
    this.#host = host;
    this.#status = status;
    this.#language = language;
    host.addController(this);
  }

  /** The add-on, if it was asked for and has arrived. */
  get<Name extends AddOnName>(name: Name): Made<Name> | undefined {
    return this.#made.get(name) as Made<Name> | undefined;
  }

  hasFailed(name: AddOnName): boolean {
    return this.#failed.has(name) && !this.#made.has(name);
  }

  /** Asks for an add-on, also where an earlier try has failed. */
  request(name: AddOnName): void {
    if (fileAtHand(name)) return this.#make(name);
    const fail = () => this.#failed.add(name);
    this.#status.wait(loadFile(name).then(() => this.#make(name), fail));
  }

  hostUpdate(): void {
    const root = this.#host.renderRoot as ShadowRoot;
    for (const { styles } of this.#made.values()) {
      const sheet = styles?.styleSheet;
      if (sheet && !root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
    }
  }

  #make(name: AddOnName): void {
    if (this.#made.has(name)) return;
    const redraw = () => this.#host.requestUpdate();
    const kit: Kit = {
      css,
      html,
      svg,
      nothing,
      keyed,
      button,
      iconButton,
      onEnter,
      starsView,
      redraw,
      refocus: this.#refocus,
    };
    const addOn = fileAtHand(name)?.default(kit) as AddOn;
    this.#language.addEnglish(addOn.english);
    this.#made.set(name, addOn);
    redraw();
  }
}
