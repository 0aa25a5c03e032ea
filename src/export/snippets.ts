import { escapeMarkup, inlineScript } from './markup.js';
import type { Puzzle } from '../formats/puzzle.js';

/** A puzzle, ready to be put somewhere. */
export interface Packed {
  game: Puzzle['game'];
  token: string;
  /** The pictures and recordings that go beside the token, as `writeCarriedMedia` gives them. */
  media?: string;
  title: string;
  lang: string;
}

/** The tallest layout, the narrow one, with the player's bar. */
const FRAME_HEIGHT = 650;

/** `site` is the address of the folder that holds dist/site. */
export const playLink = (site: URL, { token }: Packed): string => new URL(`play.html#${token}`, site).href;

export const iframeSnippet = (site: URL, packed: Packed): string =>
  `<iframe src="${escapeMarkup(playLink(site, packed))}" title="${escapeMarkup(packed.title)}" ` +
  `width="100%" height="${FRAME_HEIGHT}" style="border:0" allow="fullscreen; clipboard-write"></iframe>`;

export const gameTag = ({ game, token, media }: Packed): string =>
  `<${game} puzzle="${token}"${media ? ` data-media="${escapeMarkup(media)}"` : ''}></${game}>`;

export const scriptSnippet = (site: URL, packed: Packed): string =>
  `<script src="${escapeMarkup(new URL('frosty-games.min.js', site).href)}" defer></script>\n${gameTag(packed)}`;

/** `script` is the code of dist/frosty-games.js. */
export const inlineSnippet = (script: string, packed: Packed): string =>
  `${inlineScript(script)}\n${gameTag(packed)}`;

export const shortcode = ({ game, token }: Packed): string => `[${game} puzzle="${token}"]`;
