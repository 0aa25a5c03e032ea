import { html } from 'lit';

/**
 * A `primary` button is where focus goes when it appears.
 *
 * Here and in every view, words are set as `textContent`. A page translator replaces text nodes, and Lit would go
 * on writing to the ones that it had replaced.
 */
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

/** Stands in for a form, which a sandboxed frame would refuse to submit. */
export const onEnter = (submit: () => void) => (event: KeyboardEvent) => {
  // Safari ends a composition before the Enter that confirms it, and only `keyCode` tells.
  const isComposing = event.isComposing || event.keyCode === 229;
  if (event.key !== 'Enter' || isComposing || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  if (!event.repeat) submit();
};

/** Escape is spent here, so that it doesn't also close a dialog of the host's. */
export const onEscape = (close: () => void) => (event: KeyboardEvent) => {
  if (event.key !== 'Escape' || event.isComposing) return;
  event.preventDefault();
  close();
};
