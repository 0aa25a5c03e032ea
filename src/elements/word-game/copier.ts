import { html, type ReactiveControllerHost } from 'lit';
import type { Translate } from '../common/base-element.js';

/** Copies text, or shows it to select where the clipboard is blocked. */
export class Copier {
  /** What the last copy was made for, so that its note goes when that does. */
  #subject?: unknown;
  #blockedText?: string;
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  async copy(text: string, subject: unknown): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#blockedText = undefined;
    } catch {
      this.#blockedText = text;
    }
    this.#subject = subject;
    this.#host.requestUpdate();
  }

  isShowing(subject: unknown): boolean {
    return this.#subject === subject && !!this.#blockedText;
  }

  render(t: Translate, subject: unknown): unknown {
    const select = (event: Event) => (event.target as HTMLTextAreaElement).select();
    return html`<span class="small" role="status"
        >${this.#subject === subject && !this.#blockedText ? t('copied') : ''}</span
      >${
        this.isShowing(subject)
          ? html`<label class="small"
              >${t('copyByHand')}<textarea
                readonly
                data-focus
                .value=${this.#blockedText ?? ''}
                @focus=${select}
              ></textarea>
            </label>`
          : ''
      }`;
  }
}
