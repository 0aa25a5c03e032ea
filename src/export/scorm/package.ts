import { strToU8, zipSync } from 'fflate';
import { gameOf } from '../../core/games/index.js';
import { hash } from '../../core/random.js';
import { escapeMarkup } from '../markup.js';
import { gamePage } from '../page.js';
import type { Packed } from '../snippets.js';

/** A longer list's progress would not fit in the 4,096 characters that SCORM 1.2 keeps. */
export const MAX_WORDS = 2000;
const MAX_TITLE = 200;

/**
 * The game is at the top, since an LMS's frame may be taller than the screen. A friend's word is not scored, and a
 * scored pass can't be started over, so neither is offered.
 */
const STYLE = `body{align-items:start}
::part(challenge),::part(start-over){display:none}
[role=alert]{margin:0}
[role=alert]:not(:empty){position:sticky;top:0;z-index:1;margin:0 0 .5rem;padding:.6rem 1rem;
border:2px solid #b45309;border-radius:.7rem;background:#fef3c7;color:#451a03}`;

function manifest({ title, token }: Packed): string {
  const name = escapeMarkup([...title].slice(0, MAX_TITLE).join(''));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="frosty-games-${hash(token)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${name}</title>
      <item identifier="item" identifierref="game"><title>${name}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}

/** A SCORM 1.2 zip, for up to `MAX_WORDS`. `reporter` is the built reporter.ts, and `script` registers the game. */
export function scormPackage(
  packed: Packed,
  wordCount: number,
  reporter: string,
  script: string,
): Uint8Array {
  const { events, endEvent } = gameOf(packed.game);
  const facts = JSON.stringify({ words: wordCount, events: events.join(' '), endEvent });
  const describe = `Object.assign(document.querySelector("[puzzle]").dataset,${facts})`;
  return zipSync({
    'imsmanifest.xml': strToU8(manifest(packed)),
    'index.html': strToU8(gamePage(packed, { scripts: [describe, reporter, script], style: STYLE })),
  });
}
