import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Packed } from '../export/snippets.js';
import { reachWarning, siteAt } from './address.js';
import type { Builder } from './builder.js';
import { action, cards, fieldOf, once, warning } from './controls.js';
import { type Destination, DESTINATIONS } from './destinations.js';
import { download } from './files.js';
import { GAMES } from './games.js';
import type { PackedDraft } from './pack.js';
import { qrView } from './qr-view.js';

function copyView(builder: Builder, text: string) {
  const isLink = builder.destination === 'link';
  const box = () => document.querySelector<HTMLTextAreaElement>('#result');
  const copy = async () => {
    await builder.settle();
    try {
      await navigator.clipboard.writeText(box()?.value ?? text);
      builder.say('share', 'Copied.');
    } catch {
      box()?.select();
      builder.say('share', 'The browser would not copy it. It is selected: copy it yourself.');
    }
  };
  return html`<textarea
      id="result"
      readonly
      rows="3"
      aria-label=${isLink ? 'Link' : 'Code'}
      .value=${text}
    ></textarea>
    <div class="actions">
      ${action(isLink ? 'Copy the link' : 'Copy the code', copy, 'main')}
      ${isLink ? html`<a class="action" href=${text} target="_blank">Try it</a>` : ''}
    </div>
    ${isLink ? guard([text], () => qrView(text)) : ''}`;
}

function downloadView(builder: Builder, packed: Packed, file: NonNullable<Destination['file']>) {
  const name = `${packed.title.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'game'}.${file.extension}`;
  const save = async () => {
    await builder.settle();
    if (!builder.packed) return;
    try {
      download(name, await file.make({ ...packed, ...builder.packed }, builder.draft));
      builder.say('share', `Look for ${name} in your downloads.`);
    } catch (error) {
      builder.say('share', (error as Error).message);
    }
  };
  return html`<div class="actions">${action(`Download ${name}`, once(save), 'main')}</div>`;
}

function linkedView(builder: Builder, make: (site: URL) => string) {
  const site = siteAt(builder.address);
  const setAddress = (event: Event) => builder.setAddress(fieldOf(event).value);
  return html`${warning(site ? reachWarning(site) : 'That is not a web address. Try one like https://example.org/games/')}
    <label
      >Address of your Frosty Games site, if it is not this one
      <input
        inputmode="url"
        autocapitalize="off"
        placeholder="https://example.org/games/"
        .value=${builder.address}
        @input=${setAddress}
      />
    </label>
    ${site && copyView(builder, make(site))}`;
}

/** What a mail or a chat message can be relied on to carry as one link. */
const LONGEST_SAFE_LINK = 8000;

function tokenWarning({ token, loneToken, leftOutOfToken }: PackedDraft): string | false {
  if (leftOutOfToken)
    return `Pictures and recordings make a link too long, and it may not load them from elsewhere. Words that go without theirs here: ${leftOutOfToken}. A single file holds them all.`;
  return (
    loneToken !== token &&
    loneToken.length > LONGEST_SAFE_LINK &&
    'The pictures and recordings make this link so long that a mail or a chat may cut it off. A single file is safer.'
  );
}

function mediaWarningsView(builder: Builder, packed: PackedDraft, { isTokenAlone, file }: Destination) {
  const { missing, online } = packed;
  const tooLong = isTokenAlone && tokenWarning(packed);
  const chooseFile = () => {
    builder.choose('file');
    document.querySelector<HTMLElement>('.share .main')?.focus();
  };
  return html`${warning(missing > 0 && `Words whose picture or recording is missing: ${missing}. Drop the files on this page, and they will find their words.`)}
  ${warning(!!file && online > 0 && `Words whose picture or recording is on the web, and needs the internet: ${online}.`)}
  ${warning(tooLong)}${tooLong ? action('Make a single file', chooseFile) : ''}`;
}

function resultView(builder: Builder, packedDraft: PackedDraft) {
  const { name, settings } = builder.draft;
  const destination: Destination = DESTINATIONS[builder.destination];
  const { steps, isTokenAlone, linked, text, file } = destination;
  const packed: Packed = {
    ...packedDraft,
    ...(isTokenAlone && { token: packedDraft.loneToken }),
    title: name.trim() || GAMES[packedDraft.game].label,
    lang: settings.lang ?? 'en',
  };
  return html`${mediaWarningsView(builder, packedDraft, destination)}
    <ol>
      ${steps.map((step) => html`<li>${step}</li>`)}
    </ol>
    ${linked && linkedView(builder, (site) => linked(site, packed))}${text && copyView(builder, text(packed))}
    ${file && downloadView(builder, packed, file)}`;
}

export function shareView(builder: Builder) {
  return html`<div role="radiogroup" aria-labelledby="share">
      ${cards('destination', DESTINATIONS, builder.destination, (name) => builder.choose(name))}
    </div>
    ${warning(builder.notes.token)}${builder.packed && resultView(builder, builder.packed)}
    <p role="status">${builder.notes.share}</p>
    <p><small>The answers are scrambled. That stops peeking, but it is not exam security.</small></p>`;
}
