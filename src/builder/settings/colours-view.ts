import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Builder } from '../builder.js';
import { contrast, sixDigits, textColourOn } from './contrast.js';
import { action, fieldOf, warning } from '../controls.js';
import { t } from '../locales/index.js';

/** What each colour's picker shows until it is set. */
const COLOURS = {
  accent: '#1c64d1',
  surface: '#f4f7fd',
  text: '#1d2a44',
  sky: '#8fcdf5',
  hat: '#343a55',
  scarf: '#e0443c',
  sand: '#f0c274',
  sea: '#2fa6d8',
  petal: '#ff7fb0',
  leaf: '#3fa956',
  fur: '#c4874f',
  box: '#c2854a',
  penny: '#e08a4e',
} as const;

type Colour = keyof typeof COLOURS;

/** By the figure, or for another game by its tag. */
const ARTWORK: Record<string, Colour[]> = {
  frosty: ['sky', 'hat', 'scarf'],
  sandcastle: ['sky', 'sand', 'sea'],
  flower: ['sky', 'petal', 'leaf'],
  balloons: ['sky', 'fur'],
  'penny-drop': ['box', 'penny'],
  'penny-lab': ['penny'],
};

/** The least contrast that WCAG 2.2 AA allows for text, and for controls. */
const TEXT_CONTRAST = 4.5;
const CONTROL_CONTRAST = 3;

export function coloursView(builder: Builder) {
  const { game, settings } = builder.draft;
  const { theme } = settings;
  const artwork = ARTWORK[game === 'melt-frosty' ? (settings.figure ?? 'frosty') : game] ?? [];
  const colourOf = (name: Colour) => sixDigits(theme?.[`--frosty-${name}`] ?? COLOURS[name]);
  const set = (name: Colour, colour: string) => {
    // Background and text go together, or a dark page's own text could land on a light background.
    const pair = name === 'surface' || name === 'text';
    builder.set(
      {
        theme: {
          ...theme,
          ...(pair && { '--frosty-surface': colourOf('surface'), '--frosty-text': colourOf('text') }),
          ...(name === 'accent' && { '--frosty-on-accent': textColourOn(colour) }),
          [`--frosty-${name}`]: colour,
        },
      },
      name,
    );
  };
  const picker = (name: Colour) =>
    html`<label class="tick"
      ><input
        type="color"
        .value=${live(colourOf(name))}
        @input=${(event: Event) => set(name, fieldOf(event).value)}
      />${t(`colour-${name}`)}</label
    >`;
  const against = (name: Colour) => contrast(colourOf(name), colourOf('surface'));
  const problem =
    against('text') < TEXT_CONTRAST
      ? t('poorText')
      : against('accent') < CONTROL_CONTRAST && t('poorButtons');
  return html`<fieldset>
    <legend>${t('colours')}</legend>
    <div class="actions">
      ${(['accent', 'surface', 'text', ...artwork] satisfies Colour[]).map(picker)}
      ${action(t('resetColours'), () => builder.set({ theme: undefined }))}
    </div>
    ${warning(problem)}
  </fieldset>`;
}
