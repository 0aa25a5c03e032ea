import { attributeName } from '../../core/settings.js';
import { writeCarriedMedia } from '../../formats/carried-media.js';
import { SCHEMAS } from '../../formats/puzzle.js';
import { type EditProps, mediaOf, restore } from './attributes.js';
import { frostyGamesEditor, h } from './wp.js';

/** The editor may draw blocks in a frame, which has custom elements of its own. */
function loadGames(preview: Element | null): void {
  const page = preview?.ownerDocument;
  if (!page || page.querySelector('#frosty-games-preview')) return;
  const script = Object.assign(page.createElement('script'), {
    id: 'frosty-games-preview',
    src: frostyGamesEditor.script,
  });
  page.head.append(script);
}

/** The editor would take keys typed in the game for its own, and a Backspace would delete the block. */
function keepKeys(preview: HTMLElement | null): void {
  if (preview) preview.onkeydown = (event) => event.key !== 'Tab' && event.stopPropagation();
}

function prepare(preview: HTMLElement | null): void {
  loadGames(preview);
  keepKeys(preview);
}

export function Preview({ attributes, isSelected }: EditProps) {
  // The teacher's tries are not saved as a pupil's.
  const settings = [...Object.keys(SCHEMAS[attributes.game]), 'lang']
    .filter((name) => attributes[name] && name !== 'storageKey')
    .map((name) => [name, attributes[name]] as const)
    .map(([name, value]) => [attributeName(name), typeof value === 'string' ? restore(value) : value]);
  const media = writeCarriedMedia(mediaOf(attributes));
  // The first click selects the block, and only then does the game take any.
  return h(
    'div',
    { ref: prepare, style: { pointerEvents: isSelected ? 'auto' : 'none' } },
    h(attributes.game, {
      ...(Object.fromEntries(settings) as object),
      'data-media': media,
      key: media,
    }),
  );
}
