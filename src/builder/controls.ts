import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Key, t } from './locales/index.js';

export const fieldOf = (event: Event) => event.target as HTMLInputElement;

/** Takes the files from a file field, and empties it, so that the same file can be chosen again. */
export function chosenFiles(event: Event): File[] {
  const files = [...(fieldOf(event).files ?? [])];
  fieldOf(event).value = '';
  return files;
}

/** Ignores the second click of a double click, which would land on whatever has moved under the pointer. */
export const once = (press: (event: Event) => unknown) => (event: Event) =>
  (event as MouseEvent).detail < 2 && press(event);

export const options = (choices: readonly (readonly string[])[], chosen?: string) =>
  choices.map(
    ([value = '', text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
  );

/** A menu's choices, from the key of each value's label. */
export const labelled = (labels: Record<string, Key>): [string, string][] =>
  Object.entries(labels).map(([value, key]) => [value, t(key)]);

export const action = (label: string, press: (event: Event) => unknown, kind = '') =>
  html`<button type="button" class="action ${kind}" @click=${press}>${label}</button>`;

export const warning = (text?: string | false) =>
  html`<div role="alert">${text ? html`<p class="warning">${text}</p>` : ''}</div>`;

export const section = (id: string, title: string, content: unknown) =>
  html`<section class=${id} aria-labelledby=${id}>
    <h2 id=${id}>${title}</h2>
    ${content}
  </section>`;

/** A file field drawn as a button, since a browser words its own in the browser's language. */
export const fileButton = (
  label: string,
  take: (event: Event) => unknown,
  { accept = '', isFolder = false } = {},
) =>
  html`<label class="action"
    ><input
      type="file"
      class="unseen"
      multiple
      accept=${accept}
      .webkitdirectory=${isFolder}
      @change=${take}
    />${label}</label
  >`;

export interface Card<Value> {
  value: Value;
  label: string;
  detail?: string;
  picture?: unknown;
}

/** A choice may add or remove a section above it, and should stay under the finger. */
const inPlace = (choose: () => unknown) => (event: Event) => {
  const top = () => fieldOf(event).getBoundingClientRect().top;
  const before = top();
  choose();
  scrollBy(0, top() - before);
};

/** Radio buttons drawn as cards. */
export const cards = <Value extends string>(
  name: string,
  label: string,
  choices: readonly Card<Value>[],
  chosen: Value | undefined,
  choose: (value: Value) => unknown,
) =>
  html`<div class="cards ${name}s" role="radiogroup" aria-label=${label}>
    ${choices.map(
      (card) =>
        html`<label
          >${card.picture}<input
            type="radio"
            name=${name}
            .checked=${live(card.value === chosen)}
            @change=${inPlace(() => choose(card.value))}
          />
          <span><b>${card.label}</b> <small>${card.detail}</small></span></label
        >`,
    )}
  </div>`;

/** A value that came with a link is offered too, so that it isn't lost. */
export function menu(
  label: string,
  choices: [string, string][],
  chosen: unknown,
  choose: (value: string) => void,
) {
  const current = String(chosen);
  const all = choices.some(([value]) => value === current) ? choices : [...choices, [current, current]];
  return html`<label
    >${label}<select @change=${(event: Event) => choose(fieldOf(event).value)}>
      ${options(all, current)}
    </select></label
  >`;
}

export const tick = (label: string, isOn: boolean, set: (isOn: boolean) => void) =>
  html`<label class="tick"
    ><input
      type="checkbox"
      .checked=${live(isOn)}
      @change=${(event: Event) => set(fieldOf(event).checked)}
    />${label}</label
  >`;
