import { gameOf, GAMES } from '../../core/games/index.js';
import { activityDefaults, WORD_SETTINGS } from '../../core/games/word/settings.js';
import { type EditProps, protect, restore, type SettingName } from './attributes.js';
import { type Control, controls } from './controls.js';
import { LookPanel } from './look-panel.js';
import { MediaPanel } from './media-panel.js';
import { __, h, wp } from './wp.js';

const { PanelBody, RangeControl, SelectControl, TextareaControl, TextControl, ToggleControl } = wp.components;

/** The others are under More. */
const MAIN: SettingName[] = [
  'mode',
  'activity',
  'figure',
  'directions',
  'show',
  'face',
  'wordLang',
  'pennies',
  'computer',
  'coach',
  'first',
  'second',
];

const optionsOf = (choices: Record<string, string>) =>
  Object.entries(choices).map(([value, label]) => ({ value, label }));

const usualKeysOf = ({ activity }: EditProps['attributes']) =>
  activityDefaults({ activity }).keyCase ?? WORD_SETTINGS.keyCase.default;

/** Unsaved, a word of the day can be played again at each reload and has no streak, and a term has no history. */
function change({ attributes, setAttributes }: EditProps, changes: Partial<EditProps['attributes']>): void {
  const isLasting = (settings: EditProps['attributes']) => gameOf(settings.game).outlastsTab?.(settings);
  const after = { ...attributes, ...changes };
  const needsKey = !attributes.storageKey && !isLasting(attributes) && isLasting(after);
  const storageKey = `${changes.game ?? 'daily'}-${Date.now().toString(36)}`;
  // A block always has a case for its keys. It follows the activity, unless the author has chosen the other.
  const keyCase = attributes.keyCase === usualKeysOf(attributes) ? usualKeysOf(after) : attributes.keyCase;
  setAttributes({ keyCase, ...changes, ...(needsKey && { storageKey }) });
}

function controlView(props: EditProps, name: string, control: Control) {
  const { attributes } = props;
  const { label, help } = control;
  const value = attributes[name];
  const onChange = (next: unknown) => change(props, { [name]: next });
  const bound = { key: name, label, help, value, onChange };
  switch (control.kind) {
    case 'text':
      return h(TextControl, {
        ...bound,
        value: restore(value as string),
        onChange: (text: string) => onChange(protect(text)),
      });
    case 'toggle':
      return h(ToggleControl, { ...bound, checked: value });
    case 'range':
      return h(RangeControl, { ...bound, min: 1, max: control.most });
    case 'menu':
      return h(SelectControl, { ...bound, options: optionsOf(control.choices) });
    case 'keywords': {
      const chosen = (value as string).split(' ').filter(Boolean);
      const known = optionsOf(control.choices).filter((option) =>
        gameOf(attributes.game).schema[name]?.read(option.value),
      );
      return known.map((option) =>
        h(ToggleControl, {
          key: option.value,
          label: option.label,
          checked: chosen.includes(option.value),
          onChange: (isOn: boolean) =>
            onChange(
              (isOn ? [...chosen, option.value] : chosen.filter((other) => other !== option.value)).join(' '),
            ),
        }),
      );
    }
  }
}

export function Sidebar(props: EditProps) {
  const { attributes, setAttributes } = props;
  const { schema, takesWords } = gameOf(attributes.game);
  const views = (isMain: boolean) =>
    Object.entries(controls())
      .filter(
        ([name]) => (name in schema || name === 'lang') && MAIN.includes(name as SettingName) === isMain,
      )
      .map(([name, control]) => controlView(props, name, control));
  const game = h(SelectControl, {
    label: __('Game', 'frosty-games'),
    value: attributes.game,
    options: GAMES.map(({ tag, title }) => ({ value: tag, label: title })),
    // What one game can leave out, another doesn't have.
    onChange: (name: typeof attributes.game) =>
      change(props, {
        game: name,
        without: gameOf(name).schema.without?.read(attributes.without) ? attributes.without : '',
      }),
  });
  const words = h(TextareaControl, {
    label: __('Words', 'frosty-games'),
    help: __('One a line. Put a clue after a dash: igloo - a house of snow', 'frosty-games'),
    rows: 8,
    value: restore(attributes.words),
    onChange: (text: string) => setAttributes({ words: protect(text) }),
  });
  return h(
    wp.element.Fragment,
    null,
    h(PanelBody, { title: __('Settings', 'frosty-games') }, game, takesWords && words, views(true)),
    takesWords && h(MediaPanel, props),
    h(LookPanel, props),
    h(PanelBody, { title: __('More settings', 'frosty-games'), initialOpen: false }, views(false)),
  );
}
