import { html, nothing, type PropertyDeclarations, type ReactiveElement } from 'lit';
import { common } from '../../locales/en/games/common.js';
import type { Messages } from '../../locales/index.js';
import { listenToWindow } from './browser.js';
import { button } from './controls.js';
import { Language } from './language.js';
import { LateFiles } from './late-files.js';
import { reloadPage } from './reload.js';
import { Status } from './status.js';
import { StyledElement } from './styled-element.js';

/** What every tag shares: its language, its status, its late files, and the moment at which new settings take effect. */
export abstract class BaseElement extends StyledElement {
  static override properties: PropertyDeclarations = {
    messages: { attribute: false },
  };

  /** Overrides single messages, by key. */
  messages?: Partial<Messages>;

  protected readonly status = new Status(this);
  protected readonly files = new LateFiles(this.status, () => this.invalidateSettings());
  protected readonly language: Language;

  #areSettingsStale = true;
  #hasFlushed = false;

  /** `english` holds the tag's own messages. */
  constructor(english: Partial<Messages>) {
    super();
    this.language = new Language(this, this.files, { ...common, ...english });
    listenToWindow(this, ['online'], this.files.retry);
    listenToWindow(this, ['offline'], () => this.requestUpdate());
  }

  /** Resolves once nothing is loading. */
  get ready(): Promise<void> {
    this.flush();
    return this.status.settled();
  }

  /** Acts on the properties as they are now. Throws at a bad one. */
  protected abstract applySettings(): void;

  /** @internal Lit's setters call this with their property's name. */
  override requestUpdate(...change: Parameters<ReactiveElement['requestUpdate']>): void {
    if (change[0] !== undefined) this.#areSettingsStale = true;
    super.requestUpdate(...change);
  }

  /** Has the settings applied again, since something that they depend on has changed. */
  protected invalidateSettings(): void {
    this.#areSettingsStale = true;
    this.requestUpdate();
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

  protected tryAgain(): void {
    void this.files.tryAgain();
  }

  /** Try again, and once that has failed, the offer to reload the page. Offline, a reload would lose the page. */
  protected renderRemedies(kind?: 'primary'): unknown {
    const { t } = this.language;
    return html`<div class="row">
      ${button(t('retry'), () => this.tryAgain(), kind)}
      ${this.files.needsReload && navigator.onLine ? button(t('reload'), reloadPage) : nothing}
    </div>`;
  }

  /** Says that a late file has failed, while the rest goes on without it. */
  protected renderMissingFiles(): unknown {
    if (!this.files.hasFailures || this.status.problem) return nothing;
    const { t, shown, direction } = this.language;
    return html`<div part="missing" class="themed card missing" lang=${shown} dir=${direction}>
      <p role="alert" .textContent=${t(navigator.onLine ? 'partMissing' : 'partOffline')}></p>
      ${this.renderRemedies()}
    </div>`;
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
