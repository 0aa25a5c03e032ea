import type * as React from 'react';

type Component = React.ComponentType<Record<string, unknown>>;

/** As much of the block editor's global as the block uses. */
interface WordPress {
  element: typeof React;
  i18n: { __(text: string, domain: 'frosty-games'): string };
  blocks: { registerBlockType(name: string, settings: object): void };
  blockEditor: Record<'InspectorControls' | 'MediaUpload' | 'MediaUploadCheck', Component> & {
    useBlockProps(): object;
  };
  components: Record<
    `${'Range' | 'Select' | 'Text' | 'Textarea' | 'Toggle'}Control` | 'PanelBody' | 'Button',
    Component
  >;
}

export const { wp, frostyGamesEditor } = globalThis as unknown as {
  wp: WordPress;
  frostyGamesEditor: { script: string };
};

export const h = wp.element.createElement;

/** Each call names the domain, as the tools that gather texts for translators require. */
export const { __ } = wp.i18n;
