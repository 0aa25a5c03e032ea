import { html } from 'lit';
import { live } from 'lit/directives/live.js';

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

export const action = (label: string, press: (event: Event) => unknown, kind = '') =>
  html`<button type="button" class="action ${kind}" @click=${press}>${label}</button>`;

export const warning = (text?: string | false) =>
  html`<div role="alert">${text ? html`<p class="warning">${text}</p>` : ''}</div>`;

export interface Card {
  label: string;
  detail?: string;
}

/** Radio buttons drawn as cards. */
export const cards = <Value extends string>(
  name: string,
  choices: Record<Value, Card>,
  chosen: Value | undefined,
  choose: (value: Value) => unknown,
) =>
  html`<div class="cards">
    ${(Object.keys(choices) as Value[]).map(
      (value) =>
        html`<label
          ><input
            type="radio"
            name=${name}
            .checked=${live(value === chosen)}
            @change=${() => choose(value)}
          />
          <span><b>${choices[value].label}</b> <small>${choices[value].detail}</small></span></label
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
