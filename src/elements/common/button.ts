import { html } from 'lit';

/** A `primary` button is where focus goes when it appears. */
export const button = (label: string, press: () => unknown, kind: 'primary' | 'quiet' | '' = '') =>
  html`<button
    type="button"
    part="button ${kind}"
    class=${kind}
    ?data-focus=${kind === 'primary'}
    @click=${press}
  >
    <span>${label}</span>
  </button>`;

/** Stands in for a form, which a sandboxed frame would refuse to submit. */
export const onEnter = (submit: () => void) => (event: KeyboardEvent) => {
  // Safari ends a composition before the Enter that confirms it, and only `keyCode` tells.
  const isComposing = event.isComposing || event.keyCode === 229;
  if (event.key !== 'Enter' || isComposing || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  if (!event.repeat) submit();
};
