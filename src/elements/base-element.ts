import { LitElement, type PropertyDeclarations } from 'lit';
import type { Messages } from '../locales/index.js';
import { childrenOf } from './common/child.js';
import { LanguageController } from './controllers/language.js';
import { StatusController } from './controllers/status.js';

/** What every tag shares: its language, its status, and the moment at which new settings take effect. */
export abstract class BaseElement extends LitElement {
  static override properties: PropertyDeclarations = {
    messages: { attribute: false },
  };

  /** Overrides single messages, by key. */
  messages?: Partial<Messages>;

  protected readonly status = new StatusController(this);
  protected readonly child = childrenOf(this);
  protected readonly language: LanguageController;

  #areSettingsStale = true;
  #hasFlushed = false;

  constructor(english: Partial<Messages>) {
    super();
    this.language = new LanguageController(this, this.status, english);
  }

  /** Resolves once nothing is loading. */
  get ready(): Promise<void> {
    this.flush();
    return this.status.settled();
  }

  /** Acts on the properties as they are now. Throws at a bad one. */
  protected abstract applySettings(): void;

  /** @internal Lit's setters call this with their property's name. */
  override requestUpdate(...change: Parameters<LitElement['requestUpdate']>): void {
    if (change[0] !== undefined) this.#areSettingsStale = true;
    super.requestUpdate(...change);
  }

  /** Applies new settings now and not at the next render, so that `state` and the methods are never behind. */
  protected flush(): void {
    // Lit holds back properties set before the upgrade until its first update.
    if (!this.#hasFlushed && this.isConnected) this.performUpdate();
    this.#applyIfStale();
  }

  protected override willUpdate(): void {
    this.#applyIfStale();
  }

  #applyIfStale(): void {
    this.#hasFlushed = true;
    // A listener may change a setting in answer to the last change.
    while (this.language.refresh() || this.#areSettingsStale) {
      this.#areSettingsStale = false;
      this.status.attempt(() => this.applySettings());
    }
  }
}
