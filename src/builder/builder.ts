import { hash } from '../core/random.js';
import { withoutLinkedMedia } from '../formats/entry.js';
import { adopted, isDaily, keepingDaily } from './daily.js';
import { type Draft, newDraft, playableEntries, type Settings } from './draft.js';
import { History } from './history.js';
import { Lists } from './lists.js';
import { chooseLanguage, t } from './locales/index.js';
import { MediaWork } from './media/media.js';
import { kindOf } from './media/names.js';
import { encode, pack, type PackedDraft } from './pack.js';
import { Results } from './results/results.js';
import { followingClues } from './settings/purposes.js';
import { reachOf, siteAt } from './share/address.js';
import type { DestinationName } from './share/destinations.js';
import { sweepFiles } from './storage/media-files.js';
import { loadAddress, storeAddress } from './storage/shelf.js';
import { isChanged, type Work, Workspace } from './storage/workspace.js';
import { Words } from './words.js';

/** The builder's state, and what changes it. The views draw it, and call these methods. */
export class Builder {
  readonly workspace = new Workspace();
  readonly history = new History<Work>(this.workspace.resume());
  readonly words = new Words(this);
  readonly media = new MediaWork(this);
  readonly lists = new Lists(this);
  readonly results = new Results(this);
  /** The draft, packed. It comes a moment after each change. */
  packed?: PackedDraft;
  /** Where the site is, if not beside this page. */
  address = loadAddress();
  /** Where a link would only work on this machine, the file comes first. It is settled once, so that no card moves. */
  readonly leadingDestination =
    reachOf(siteAt(this.address) ?? new URL(location.href)) === 'onlyThisMachine' ? 'file' : 'link';
  destination: DestinationName = this.leadingDestination;
  /** The latest message of each part of the page. */
  notes: Partial<
    Record<
      'words' | 'pictures' | 'media' | 'mediaProblem' | 'token' | 'shelf' | 'share' | 'paper' | 'storage',
      string
    >
  > = {};

  /** The packing that is under way, if any is. */
  #packing?: Promise<void>;

  constructor(readonly draw: () => void) {}

  get draft(): Draft {
    return this.history.present.draft;
  }

  start(): void {
    this.media.isOpen = this.draft.attachments.length > 0;
    this.lists.refresh();
    this.#pack();
    void sweepFiles();
  }

  /** Takes lists, and then pictures and recordings. Those go to `word` if it is given, and else by their names. */
  async takeFiles(files: readonly File[], word?: string): Promise<void> {
    const media = files.filter(kindOf);
    const lists = files.filter((file) => !kindOf(file));
    if (lists.length) await this.words.addFiles(lists);
    const isForWord = word && new Set(media.map(kindOf)).size === media.length;
    if (isForWord && media.length) this.media.give(word, media);
    else if (media.length || !lists.length) this.media.match(media);
  }

  say(part: keyof Builder['notes'], note?: string): void {
    this.notes[part] = note;
    this.draw();
  }

  /** Changes with the same `burst` name that come close together are one step to undo. */
  change(changes: Partial<Draft>, burst?: string): void {
    this.words.flush();
    this.history.push(
      {
        ...this.history.present,
        draft: keepingDaily(this.draft, followingClues(this.draft, { ...this.draft, ...changes })),
      },
      burst,
    );
    this.#follow();
  }

  set(changes: Settings, burst?: string): void {
    this.words.flush();
    const draft = { ...this.draft, settings: { ...this.draft.settings, ...changes } };
    this.change({ ...draft, sources: this.words.decodedFor(draft) }, burst);
  }

  open(work: Work): void {
    this.#travel(() => this.history.push(work));
  }

  undo(): void {
    this.#travel(() => this.history.undo());
  }

  redo(): void {
    this.#travel(() => this.history.redo());
  }

  choose(destination: DestinationName): void {
    this.destination = destination;
    this.say('share');
  }

  /** A draft that is still as it was made follows the language, since that is the likeliest one for its words. */
  setLanguage(code: string): void {
    this.words.flush();
    const isUntouched = !this.history.present.basis && !isChanged(this.history.present);
    chooseLanguage(code);
    if (isUntouched) this.history.present = { draft: newDraft() };
    this.notes = {};
    this.#follow();
  }

  setAddress(address: string): void {
    this.address = address;
    storeAddress(address);
    this.say('share');
  }

  keep(): void {
    const isKept = this.workspace.keep(this.history.present) && this.media.isKept;
    this.notes.storage = isKept ? undefined : t('notKept');
  }

  /** Waits until `packed` holds the last keystroke. */
  async settle(): Promise<void> {
    await this.media.pending;
    this.words.flush();
    while (this.#packing) await this.#packing;
  }

  #travel(move: () => void): void {
    this.words.flush();
    this.media.abandon();
    move();
    this.notes.words = this.notes.shelf = this.notes.mediaProblem = undefined;
    this.#follow();
  }

  #follow(): void {
    this.notes.pictures = this.notes.media = this.notes.paper = undefined;
    this.keep();
    this.say('share');
    this.#pack();
  }

  #pack(): void {
    const finish = (packed?: PackedDraft, note?: string) => {
      if (packing !== this.#packing) return;
      this.#packing = undefined;
      this.packed = packed;
      this.say('token', note);
    };
    const packing: Promise<void> = this.#adoptOldDaily()
      .then(() => pack(this.draft))
      .then(finish, () => finish(undefined, t('listTooLarge')));
    this.#packing = packing;
  }

  /** A daily list that was saved before there were ids gets that of the link that it gave then. */
  async #adoptOldDaily(): Promise<void> {
    const { draft } = this;
    if (!isDaily(draft) || draft.settings.listId) return;
    const withId = adopted(draft, hash(await encode(draft, playableEntries(draft).map(withoutLinkedMedia))));
    this.history.revise((work) => (work.draft === draft ? { ...work, draft: withId } : work));
  }
}
