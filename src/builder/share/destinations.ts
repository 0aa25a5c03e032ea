import { codedError } from '../../core/errors.js';
import { singleFile } from '../../export/page.js';
import { MAX_WORDS, scormPackage } from '../../export/scorm/package.js';
import {
  iframeSnippet,
  inlineSnippet,
  type Packed,
  playLink,
  scriptSnippet,
  shortcode,
} from '../../export/snippets.js';
import { type Draft, hasWords, playableEntries } from '../draft.js';
import { t } from '../locales/index.js';
import { pack } from '../pack.js';

/** Somewhere a game can go, and what to take there. Its label, detail and steps are the messages named after it. */
export interface Destination {
  /** Whether it holds a token and nothing beside it. */
  isTokenAlone?: boolean;
  /** Text to copy, which points at the site. */
  linked?: (site: URL, packed: Packed) => string;
  /** Text to copy, which stands alone. */
  text?: (packed: Packed) => string;
  file?: { extension: string; make(packed: Packed, draft: Draft): BlobPart | Promise<BlobPart> };
}

const scriptOf = (id: string) => document.getElementById(id)?.textContent ?? '';

/** A score needs an end, so a word game always goes as a list. The LMS takes its result, so nothing is handed in. */
async function scormZip(packed: Packed, draft: Draft): Promise<BlobPart> {
  const { length } = playableEntries(draft);
  if (hasWords(draft) && !length) throw codedError('no-words', t('scormNeedsWords'));
  if (length > MAX_WORDS) throw codedError('too-large', t('scormTooLarge'));
  const { token } = await pack({
    ...draft,
    settings: { ...draft.settings, mode: 'list', handIn: undefined },
  });
  return scormPackage(
    { ...packed, token, storageKey: undefined },
    length,
    scriptOf('reporter'),
    scriptOf('games'),
  ).slice();
}

export const DESTINATIONS = {
  link: { isTokenAlone: true, linked: playLink },
  file: { file: { extension: 'html', make: (packed) => singleFile(packed, scriptOf('games')) } },
  iframe: { isTokenAlone: true, linked: iframeSnippet },
  scorm: { file: { extension: 'zip', make: scormZip } },
  wordpress: { isTokenAlone: true, text: shortcode },
  script: { linked: scriptSnippet },
  inline: { text: (packed) => inlineSnippet(scriptOf('games'), packed) },
} satisfies Record<string, Destination>;

export type DestinationName = keyof typeof DESTINATIONS;

/** The ways onto a site or into an LMS. */
export const SITE_DESTINATIONS: DestinationName[] = ['iframe', 'scorm', 'wordpress', 'script', 'inline'];
