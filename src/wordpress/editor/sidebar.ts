import { type EditProps, protect, restore } from './attributes.js';
import { __, h, wp } from './wp.js';

const { PanelBody, RangeControl, SelectControl, TextareaControl, TextControl, ToggleControl } = wp.components;

export function Sidebar({ attributes, setAttributes }: EditProps) {
  const bound = (name: string, label: string) => ({
    label,
    value: attributes[name],
    onChange: (value?: string | number | boolean) => setAttributes({ [name]: value }),
  });
  const select = (name: string, label: string, choices: Record<string, string>) =>
    h(SelectControl, {
      ...bound(name, label),
      options: Object.entries(choices).map(([value, text]) => ({ value, label: text })),
    });
  const range = (name: string, label: string, max: number) =>
    h(RangeControl, { ...bound(name, label), min: 1, max });
  const toggle = (name: string, label: string) =>
    h(ToggleControl, { ...bound(name, label), checked: attributes[name] });

  const wordControls = () => [
    h(TextareaControl, {
      label: __('Words'),
      help: __('One a line. Put a clue after a dash: igloo - a house of snow'),
      rows: 8,
      value: restore(attributes.words),
      onChange: (words: string) => setAttributes({ words: protect(words) }),
    }),
    select('mode', __('How to play'), {
      list: __('Each word once, then a score'),
      endless: __('Endless'),
      daily: __('One word a day'),
      friend: __('Players type the words'),
    }),
    h(TextControl, {
      ...bound('wordLang', __('Language of the words')),
      help: __('A code such as es or de. Leave it empty for the site’s language.'),
    }),
    range('maxMisses', __('Wrong guesses allowed'), 20),
    select('keyCase', __('Keys'), { upper: __('Capitals'), lower: __('Small letters') }),
    toggle('speak', __('Offer to say the word aloud')),
  ];
  const pennyControls = () => [
    range('pennies', __('Pennies each'), 50),
    select('computer', __('Computer'), {
      conservative: __('Conservative'),
      aggressive: __('Aggressive'),
      perfect: __('Perfect'),
    }),
    toggle('coach', __('Show the chance to win')),
  ];

  return h(
    PanelBody,
    { title: __('Settings') },
    select('game', __('Game'), {
      'melt-frosty': 'Melt Frosty',
      'hang-man': 'HangMan',
      'penny-drop': 'Penny Drop',
    }),
    ...(attributes.game === 'penny-drop' ? pennyControls() : wordControls()),
  );
}
