import { gamePage } from '../export/page.js';
import { scormPackage } from '../export/scorm/package.js';
import {
  iframeSnippet,
  inlineSnippet,
  type Packed,
  playLink,
  scriptSnippet,
  shortcode,
} from '../export/snippets.js';
import { codedError } from '../core/errors.js';
import type { Card } from './controls.js';
import { type Draft, hasWords, playableEntries } from './draft.js';
import { pack } from './pack.js';

/** Somewhere a game can go, and what to take there. */
export interface Destination extends Card {
  steps: readonly [string, string];
  /** Whether it holds a token and nothing beside it. */
  isTokenAlone?: boolean;
  /** Text to copy, which points at the site. */
  linked?: (site: URL, packed: Packed) => string;
  /** Text to copy, which stands alone. */
  text?: (packed: Packed) => string;
  file?: { extension: string; make(packed: Packed, draft: Draft): BlobPart | Promise<BlobPart> };
}

const scriptOf = (id: string) => document.getElementById(id)?.textContent ?? '';

/** A score needs an end, so a word game always goes as a list. */
async function scormZip(packed: Packed, draft: Draft): Promise<BlobPart> {
  const { length } = playableEntries(draft);
  if (hasWords(draft) && !length)
    throw codedError('no-words', 'Add your words first: the score is out of them.');
  const { token } = await pack({ ...draft, settings: { ...draft.settings, mode: 'list' } });
  return scormPackage({ ...packed, token }, length, scriptOf('reporter'), scriptOf('games')).slice();
}

export const DESTINATIONS = {
  link: {
    label: 'A link or QR code',
    detail: 'Email, chat, whiteboard',
    steps: ['Copy the link, and send or post it anywhere.', 'Or show the QR code for the class to scan.'],
    isTokenAlone: true,
    linked: playLink,
  },
  iframe: {
    label: 'An embed (iframe)',
    detail: 'Canvas, Google Sites, Wix',
    steps: ['Copy this code.', 'In your site’s editor, choose “Embed” or the HTML view, and paste it.'],
    isTokenAlone: true,
    linked: iframeSnippet,
  },
  script: {
    label: 'A script and tag',
    detail: 'Your own site, Ghost, Hugo',
    steps: ['Copy this code.', 'Paste it into your page’s HTML. The game takes on the page’s font.'],
    linked: scriptSnippet,
  },
  inline: {
    label: 'All the code in one',
    detail: 'Blogger, or no place for files',
    steps: [
      'Copy this code. It is long, since the whole game is in it.',
      'Paste it into your page’s HTML view.',
    ],
    text: (packed) => inlineSnippet(scriptOf('games'), packed),
  },
  file: {
    label: 'A single file',
    detail: 'Offline, USB stick, shared drive',
    steps: [
      'Download the file, and pass it on as you would a document.',
      'Open it in a browser. It needs no internet.',
    ],
    file: { extension: 'html', make: (packed) => gamePage(packed, [scriptOf('games')]) },
  },
  scorm: {
    label: 'A SCORM package',
    detail: 'Moodle and others, with scores',
    steps: [
      'Download the zip, and add it to your course as a SCORM activity, without unpacking it.',
      'Each word is played once, and the share found at the first try is the score. Penny Drop reports only that it was played.',
    ],
    file: { extension: 'zip', make: scormZip },
  },
  wordpress: {
    label: 'A WordPress shortcode',
    detail: 'With the Frosty Games plugin',
    steps: [
      'Have frosty-games-wordpress.zip installed once, under Plugins, Add New, Upload Plugin.',
      'Copy this shortcode, and paste it into a post.',
    ],
    isTokenAlone: true,
    text: shortcode,
  },
} satisfies Record<string, Destination>;

export type DestinationName = keyof typeof DESTINATIONS;
