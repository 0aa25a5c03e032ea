// Packs the draft, and gives things out: to the clipboard, as downloads and on paper.
import { render } from 'lit';
import type { CodedError } from '../../core/errors.js';
import { hash } from '../../core/random.js';
import { download, fileNameOf } from '../../elements/base/browser.js';
import { fitsQrCode, qrPng, slipsView } from '../../export/qr-code.js';
import { withoutLinkedMedia } from '../../formats/entry.js';
import { idsIn } from '../draft/attachments.js';
import { needsId } from '../draft/daily.js';
import { playableEntries, unheldEntries } from '../draft/draft.js';
import { labelOf } from '../results/class-results.js';
import { spreadsheetOf } from '../results/spreadsheet.js';
import { termSpreadsheetOf } from '../results/term/spreadsheet.js';
import { termTitleOf } from '../results/term/term.js';
import { reachOf, siteOf } from '../share/address.js';
import { DESTINATIONS, textFor } from '../share/destinations.js';
import { encode, pack, type PackedDraft } from '../share/pack.js';
import {
  draftOnPaper,
  draftToScan,
  entriesOnPaper,
  isTooLongForPaper,
  printoutOf,
  sheetKindOf,
} from '../share/paper.js';
import { chosenList, chosenTerm } from '../state/results.js';
import type { Builder, Change, Effects, Part, State } from '../state/state.js';
import { errorText, t } from '../texts.js';
import { pupilPageView } from '../views/term/pupil-page.js';
import { allConverted } from './media.js';
import { filesOf } from './storage.js';

/** The packing that is under way, if any is. */
let packing: Promise<void> | undefined;

/** A daily list from before there were ids first gets that of the link that it gave then, and is packed after that. */
async function packed(builder: Builder): Promise<Change> {
  // The key that changed the draft is painted first.
  await new Promise((resolve) => setTimeout(resolve));
  const { draft, language } = builder.state;
  try {
    if (needsId(draft)) {
      const token = await encode(draft, playableEntries(draft).map(withoutLinkedMedia));
      return { type: 'old-daily-hashed', draft, tokenHash: hash(token) };
    }
    const files = await filesOf(builder, idsIn(draft.attachments));
    return {
      type: 'update',
      facts: { packed: await pack(draft, language, files), packingProblem: undefined },
    };
  } catch (error) {
    const isTooLarge = (error as CodedError).code === 'too-large';
    return {
      type: 'update',
      facts: { packed: undefined, packingProblem: isTooLarge ? t('listTooLarge') : errorText(error) },
    };
  }
}

/** Only the latest packing is heard of. */
export function packDraft(builder: Builder): void {
  const own: Promise<void> = packed(builder).then((answer) => {
    if (packing !== own) return;
    packing = undefined;
    builder.dispatch(answer);
  });
  packing = own;
}

/** The state, once what it has packed holds the last picture and the last keystroke. */
async function settled(builder: Builder): Promise<State> {
  await allConverted();
  while (packing) await packing;
  return builder.state;
}

const say = ({ dispatch }: Builder, part: Part, note?: string) =>
  dispatch({ type: 'say', notes: { [part]: note } });

/** A link that a pupil could scan and open. */
function scannableLink(state: State, packed?: PackedDraft): string | undefined {
  const site = siteOf(state);
  if (!site || reachOf(site) === 'onlyThisMachine' || packed?.isTooLongForToken) return undefined;
  const link = textFor('link', packed, site);
  return link && fitsQrCode(link) ? link : undefined;
}

/** A printout is drawn beside the builder's own content, and the print styles show it alone. */
async function putOnPaper(printout: unknown): Promise<void> {
  const paper = document.querySelector('#paper') as HTMLElement;
  render(printout, paper);
  await Promise.allSettled([...paper.querySelectorAll('img')].map((image) => image.decode()));
  globalThis.print();
  // A phone prints after it has returned. The next press takes the printout away, so that Print never gives an old one.
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => render(undefined, paper), { once: true });
}

/** Prints something of the draft's, which is thereby handed out. */
function print(builder: Builder, printout: unknown): Promise<void> {
  say(builder, 'paper');
  builder.dispatch({ type: 'handed-out' });
  return putOnPaper(printout);
}

export const HAND_OUT = {
  async copy(builder) {
    const state = await settled(builder);
    const text = textFor(state.destination, state.packed, siteOf(state));
    if (!text) return;
    builder.dispatch({ type: 'handed-out' });
    try {
      await navigator.clipboard.writeText(text);
      say(builder, 'share', t('copied'));
    } catch {
      document.querySelector<HTMLTextAreaElement>('#result')?.select();
      say(builder, 'share', t('notCopied'));
    }
  },

  async download(builder) {
    const { destination, packed, draft } = await settled(builder);
    const { file } = DESTINATIONS[destination];
    if (!packed || !file) return;
    builder.dispatch({ type: 'handed-out' });
    const name = `${fileNameOf(packed.title)}.${file.extension}`;
    try {
      download(name, await file.make(packed, draft));
      say(builder, 'share', t('downloaded', { name }));
    } catch (error) {
      say(builder, 'share', errorText(error));
    }
  },

  async 'download-qr'({ state, dispatch }, { link }) {
    dispatch({ type: 'handed-out' });
    download(`${fileNameOf(state.packed?.title ?? '')}.png`, await qrPng(link));
  },

  async 'export-results'({ state }) {
    const [term, list] = [chosenTerm(state), chosenList(state)];
    if (term) download(`${fileNameOf(termTitleOf(term, t))}.xlsx`, await termSpreadsheetOf(term, t));
    else if (list) download(`${fileNameOf(labelOf(list, t))}.xlsx`, await spreadsheetOf(list, t));
  },

  async 'print-pupils'({ state }, { pupil }) {
    const term = chosenTerm(state);
    const pupils = term?.pupils.filter(({ name }) => name === (pupil ?? name)) ?? [];
    if (term) await putOnPaper(pupils.map((own) => pupilPageView(term, own)));
  },

  async 'print-worksheet'(builder, { isKey }) {
    const state = await settled(builder);
    const { draft } = state;
    const entries = entriesOnPaper(state);
    if (!entries.length) return say(builder, 'paper', t('paperNeedsWords'));
    if (isTooLongForPaper(state)) return say(builder, 'paper', t('paperTooLong'));
    const unheld = new Set(unheldEntries(draftOnPaper(state)));
    if (entries.every((entry) => unheld.has(entry))) return say(builder, 'paper', t('noWordFits'));
    const kind = sheetKindOf(state);
    // A list that is too large for a link is printed without one.
    const toScan = await pack(draftToScan(state), state.language, state.files).catch(() => undefined);
    const worksheet = printoutOf(state, {
      title: draft.name.trim() || t(kind === 'boxes' ? 'worksheet' : `sheet-${kind}`),
      link: scannableLink(state, toScan),
      isKey,
      hasBank: !!state.hasWordBank,
      t,
    });
    await print(builder, worksheet);
  },

  async 'print-slips'(builder) {
    const state = await settled(builder);
    const link = scannableLink(state, state.packed);
    if (link) await print(builder, slipsView(link, state.packed?.title ?? '', t('scanToPlay')));
    else say(builder, 'paper', t('slipsNeedLink'));
  },
} satisfies Partial<Effects>;
