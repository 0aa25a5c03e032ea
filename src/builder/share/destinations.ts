import { codedError } from '../../core/errors.js';
import { scriptFor, wholeScript } from '../../export/game-script.js';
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
import { type Draft, hasWords, playableEntries, unheldEntries, wordLanguage } from '../draft/draft.js';
import { isTerm } from '../draft/term.js';
import { pageLanguage, t } from '../texts.js';
import { reachOf } from './address.js';
import { pack, type PackedDraft } from './pack.js';
import { gameCode, scriptOf } from './supplies.js';

/** The ways onto a site or into an LMS. */
export const SITE_DESTINATIONS = ['iframe', 'scorm', 'wordpress', 'script', 'inline'] as const;

export type DestinationName = 'link' | 'file' | (typeof SITE_DESTINATIONS)[number];

/** Somewhere a game can go, and what to take there. Its label, detail and steps are the messages named after it. */
interface Destination {
  /** Whether it holds a token and nothing beside it. */
  isTokenAlone?: boolean;
  /** Whether it stands in a frame on someone's page. */
  isFramed?: boolean;
  /** Text to copy, which points at the site. */
  linked?: (site: URL, packed: Packed) => string;
  /** Text to copy, which plays without the site. */
  text?: (packed: Packed, site?: URL) => string;
  file?: { extension: string; make(packed: Packed, draft: Draft): BlobPart | Promise<BlobPart> };
}

/** The words' language is there for its starter list. */
const ownScript = ({ game, lang }: Packed, draft: Draft) =>
  scriptFor(gameCode(), game, [lang, wordLanguage(draft) ?? lang]);

/** A score needs an end, so a word game goes as a list or a test. The LMS takes its result, so nothing is handed in. */
async function scormZip(packed: Packed, draft: Draft): Promise<BlobPart> {
  if (isTerm(draft)) throw codedError('bad-setting', t('noScormForTerm'));
  const length = playableEntries(draft).length - unheldEntries(draft).length;
  if (!length && unheldEntries(draft).length) throw codedError('no-words', t('noWordFits'));
  if (hasWords(draft) && !length) throw codedError('no-words', t('scormNeedsWords'));
  if (length > MAX_WORDS) throw codedError('too-large', t('scormTooLarge'));
  const mode = draft.settings.mode === 'test' ? 'test' : 'list';
  const settings = { ...draft.settings, mode, handIn: undefined } as const;
  const { token } = await pack({ ...draft, settings }, pageLanguage());
  const scored = { ...packed, token, storageKey: undefined };
  return scormPackage(scored, length, scriptOf('reporter'), ownScript(packed, draft)).slice();
}

/** The site, if a post's readers could open it. */
const forReaders = (site?: URL) => (site && reachOf(site) !== 'onlyThisMachine' ? site : undefined);

export const DESTINATIONS: Record<DestinationName, Destination> = {
  link: { isTokenAlone: true, linked: playLink },
  file: {
    file: { extension: 'html', make: (packed, draft) => singleFile(packed, ownScript(packed, draft)) },
  },
  iframe: { isTokenAlone: true, isFramed: true, linked: iframeSnippet },
  scorm: { file: { extension: 'zip', make: scormZip } },
  wordpress: { isTokenAlone: true, text: shortcode },
  script: { linked: scriptSnippet },
  // The page that it is pasted into may be in any language, and may have other games.
  inline: { text: (packed, site) => inlineSnippet(wholeScript(gameCode()), packed, forReaders(site)) },
};

/** What there is to copy for a destination, if anything. */
export function textFor(name: DestinationName, draft?: PackedDraft, site?: URL): string | undefined {
  const { isTokenAlone, isFramed, linked, text } = DESTINATIONS[name];
  const packed =
    draft && isTokenAlone ? { ...draft, token: isFramed ? draft.frameToken : draft.loneToken } : draft;
  return packed && (linked ? site && linked(site, packed) : text?.(packed, site));
}
