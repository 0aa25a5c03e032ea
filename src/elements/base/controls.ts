// The small templates that every element is made with. Words are always set as `textContent`: a page translator
// replaces text nodes, and Lit would go on writing to the ones that it had replaced.
import { html } from 'lit';
import type { Translate } from '../../locales/index.js';
import { onEscape } from './keys.js';
import type { Problem } from './status.js';

/**
 * Declarations for a `.style` binding. Unlike the attribute and `styleMap`, the property passes a strict content
 * security policy. It takes text, though the template checker doesn't know that.
 */
export const inlineStyle = (declarations: string) => declarations as string & CSSStyleDeclaration;

/** For `mousedown`, so that a field keeps the focus, and a phone's keyboard stays open. */
export const keepFocus = (event: Event): void => event.preventDefault();

/** A `primary` button is where the focus goes when it appears. */
export const button = (label: string, press: () => unknown, kind: 'primary' | 'quiet' | '' = ''): unknown =>
  html`<button
    type="button"
    part="button ${kind}"
    class=${kind}
    ?data-focus=${kind === 'primary'}
    @click=${press}
  >
    <span .textContent=${label}></span>
  </button>`;

export const icon = (path: string): unknown =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;

/** A button that a child who can't read can still tell. `kinds` are its parts and classes. */
export const iconButton = (path: string, label: string, press: () => unknown, kinds = ''): unknown =>
  html`<button
    type="button"
    part="button ${kinds.replace(' unlabelled', '')}"
    class="iconic ${kinds}"
    ?data-focus=${kinds.includes('primary')}
    @click=${press}
  >
    ${icon(path)}<span class=${kinds.includes('unlabelled') ? 'unseen' : ''} .textContent=${label}></span>
  </button>`;

/** The cause is for the page's author, and is in English. */
export const problemView = ({ message }: Problem): unknown =>
  html`<p part="error" role="alert" lang="en" dir="ltr" .textContent=${message}></p>`;

export interface Question {
  text: string;
  /** The label of the answer that loses something. */
  confirmLabel: string;
  icons: Record<'confirm' | 'cancel', string>;
  /** Whether it stands over something, and so needs a background of its own. */
  isCard?: boolean;
  confirm(): void;
  cancel(): void;
}

/** Asks before something is lost. The focus goes to the answer that loses nothing. */
export const questionView = (
  t: Translate,
  { text, confirmLabel, isCard, icons, confirm, cancel }: Question,
) =>
  html`<div
    part="question"
    class="question column ${isCard ? 'card' : ''}"
    role="alertdialog"
    aria-labelledby="question"
    @keydown=${onEscape(cancel)}
  >
    <b id="question" .textContent=${text}></b>
    <div class="row">
      ${iconButton(icons.cancel, t('keepPlaying'), cancel, 'primary')}
      ${iconButton(icons.confirm, confirmLabel, confirm)}
    </div>
  </div>`;
