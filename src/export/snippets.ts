import type { GameTag } from '../core/games/index.js';
import type { Theme } from '../formats/theme.js';
import { format } from '../locales/format.js';
import { preferredLanguage } from '../locales/index.js';
import { FALLBACK } from '../locales/tables/pages.js';
import { escapeMarkup, inlineScript, unescapeMarkup } from './markup.js';

/** A puzzle, ready to be put somewhere. */
export interface Packed {
  game: GameTag;
  token: string;
  /** The pictures and recordings that go beside the token, as `writeCarriedMedia` gives them. */
  media?: string;
  /** Present for a game that has to be saved wherever it goes, as a word of the day does. */
  storageKey?: string;
  /** The token's theme, for a page around the game. */
  theme?: Theme;
  /** The token for where nothing can go beside it, if that is another. */
  loneToken?: string;
  title: string;
  lang: string;
}

/** The tallest layout, the narrow one, with the player's bar. */
const FRAME_HEIGHT = 650;

/** A frame from another site needs leave to play a recording, copy or share a result, and fill the screen. */
const FRAME_ALLOWS = 'autoplay; clipboard-write; fullscreen; web-share';

/** `site` is the address of the folder that holds dist/site. */
export const playLink = (site: URL, { token }: Packed): string => new URL(`play.html#${token}`, site).href;

/** What Markdown, a shortcode or a template would take for its own. */
const POST_SYNTAX = /[*_`~$|\\[\]{}]/g;

const postText = (text: string) =>
  escapeMarkup(text).replace(POST_SYNTAX, (character) => `&#${character.charCodeAt(0)};`);

function fallbackText(key: keyof typeof FALLBACK.en, { title, lang }: Packed): string {
  const language = preferredLanguage([lang]);
  return postText(format(FALLBACK[language][key], { title }, language));
}

/** What a feed shows, and a page whose scripts don't run. With no site, it leads from a feed to the post. */
function fallback(site: URL | undefined, packed: Packed): string {
  const link = site ? playLink(site, { ...packed, token: packed.loneToken ?? packed.token }) : '#';
  const reason = site ? '' : `<noscript> ${fallbackText('needsScripts', packed)}</noscript>`;
  return `<a href="${escapeMarkup(link)}">${fallbackText('play', packed)}</a>${reason}`;
}

/** It is an attribute, since a host that strips scripts drops that whole, and may print a script element's text. */
const FIT_FRAME =
  "window.addEventListener('message',function(e){if(e.source===this.contentWindow)if(e.data.type==='height')" +
  "this.style.height=e.data.detail.height+'px'}.bind(this));" +
  "this.contentWindow.postMessage({source:'frosty-games',type:'measure'},'*')";

/** Its link is what is left where a host takes the frame's tags away. */
export const iframeSnippet = (site: URL, packed: Packed): string =>
  `<iframe src="${escapeMarkup(playLink(site, packed))}" title="${postText(packed.title)}" ` +
  `width="100%" height="${FRAME_HEIGHT}" style="border:0" allow="${FRAME_ALLOWS}" onload="${FIT_FRAME}">` +
  `${fallback(site, packed)}</iframe>`;

const attribute = (name: string, value?: string) => (value ? ` ${name}="${escapeMarkup(value)}"` : '');

export const gameTag = ({ game, token, storageKey, media }: Packed, children = ''): string =>
  `<${game} puzzle="${token}"${attribute('storage-key', storageKey)}${attribute('data-media', media)}>${children}</${game}>`;

/** The media that `gameTag` wrote into a snippet, if any. */
export function mediaIn(snippet: string): string | undefined {
  const [, media] = / data-media="([^"]+)"/.exec(snippet) ?? [];
  return media && unescapeMarkup(media);
}

/** A module from another site needs CORS headers, and a page on disk loads none. The one-file script then stands in. */
const LOAD_CLASSIC =
  "document.head.appendChild(document.createElement('script')).src=new window.URL('../frosty-games.min.js',this.src)";

const scriptAt = (site: URL) =>
  site.protocol === 'file:'
    ? `<script src="${escapeMarkup(new URL('frosty-games.min.js', site).href)}" defer></script>`
    : `<script type="module" src="${escapeMarkup(new URL('cdn/loader.js', site).href)}" onerror="${LOAD_CLASSIC}"></script>`;

export const scriptSnippet = (site: URL, packed: Packed): string =>
  `${scriptAt(site)}\n${gameTag(packed, fallback(site, packed))}`;

/** A second copy of `script` stops before it runs Lit, which Trusted Types would refuse. Only the fallback uses `site`. */
export const inlineSnippet = (script: string, packed: Packed, site?: URL): string =>
  `${inlineScript(`if(!customElements.get("${packed.game}")){${script.trim()}\n}`)}\n${gameTag(packed, fallback(site, packed))}`;

/** WordPress's block editor reads whatever is pasted as Markdown, in which underscores make emphasis. */
export function shortcode({ game, token, storageKey }: Packed): string {
  const key = storageKey?.replace(/[^a-zA-Z\d-]/gu, (character) => `&#${character.codePointAt(0)};`);
  return `[${game} puzzle="${token.replaceAll('_', '%5F')}"${key ? ` storage-key="${key}"` : ''}]`;
}
