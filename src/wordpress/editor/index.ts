import type { EditProps } from './attributes.js';
import { Preview } from './preview.js';
import { Sidebar } from './sidebar.js';
import { h, wp } from './wp.js';

wp.blocks.registerBlockType('frosty-games/game', {
  edit: (props: EditProps) =>
    h(
      'div',
      wp.blockEditor.useBlockProps(),
      h(wp.blockEditor.InspectorControls, null, h(Sidebar, props)),
      h(Preview, props),
    ),
  // The server draws the block, so the post holds no tag for WordPress to strip.
  save: () => null,
});
