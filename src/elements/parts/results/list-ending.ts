import { html, type ReactiveElement } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { iconButton } from '../../base/controls.js';
import { Copier, copyBoxStyles } from '../../base/copier.js';
import { SHEETS } from '../../base/icons.js';
import { handInFile } from './hand-in-file.js';
import type { HandInPlay } from './hand-in.js';
import { starStyles } from './stars.js';
import { type SummaryLook, summaryStyles, summaryText, summaryView } from './summary.js';

export const listEndingStyles = [copyBoxStyles, starStyles, summaryStyles];

/** What ends a list in any game: its summary, and a way to copy that or to hand it in. */
export class ListEnding {
  readonly copier: Copier;
  /** Whether the result to hand in has taken the summary's place. */
  isHandingIn = false;
  readonly #host: ReactiveElement;
  readonly #refocus: () => void;
  #subject?: unknown;

  /** `refocus` is called when what had the focus has left the screen. */
  constructor(host: ReactiveElement, refocus: () => void) {
    this.#host = host;
    this.#refocus = refocus;
    this.copier = new Copier(host, refocus);
  }

  /** Says what has ended, if anything has. A note or a result that was about something else goes. */
  follow(subject: unknown): void {
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.copier.clear();
    this.isHandingIn = false;
  }

  render(summary: SummaryLook, handIn?: HandInPlay): unknown {
    const { t } = summary;
    const { copier } = this;
    const wayOut =
      handIn && handInFile.content
        ? html`<word-hand-in
            exportparts="hand-in, copy-box, field, button, primary, quiet"
            .play=${handIn}
            @toggle=${this.#onToggle}
          ></word-hand-in>`
        : html`<div class="row copying">
            ${iconButton(SHEETS, t('copy'), () => copier.copy(summaryText(summary)), 'quiet')}${copier.renderNote(t)}
          </div>`;
    return html`${summaryView(summary, this.isHandingIn)}${keyed(this.#subject, wayOut)}`;
  }

  readonly #onToggle = ({ target }: Event): void => {
    this.isHandingIn = (target as HTMLElementTagNameMap['word-hand-in']).isShowingResult;
    this.#host.requestUpdate();
    this.#refocus();
  };
}
