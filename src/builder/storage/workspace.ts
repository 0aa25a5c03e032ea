// The draft that a tab is working on. The tab's own storage brings it back after a reload, and a copy that every tab
// can see outlives the tab. Each page load has a new key for that copy, since a duplicated tab inherits its storage.
import { isCount, isText, shaped } from '../../core/shape.js';
import { type Draft, newDraft } from '../draft.js';
import { randomId } from '../random-id.js';
import { attempt, shared, thisTab } from './browser.js';
import { loadNamed } from './shelf.js';
import { fingerprintOf, readDraft, storedDraft } from './stored-draft.js';

/** The saved list that a draft was opened from, as it was then. */
interface Basis {
  name: string;
  fingerprint: number;
}

export interface Work {
  readonly draft: Draft;
  readonly basis?: Basis;
}

export interface KeptWork extends Work {
  readonly key: string;
  readonly time: number;
}

const COPIES = 'work:';
const OWN = 'work';
/** The first release's one draft for all tabs. */
const FIRST_RELEASE = 'latest';

const isBasis = shaped<Basis>({ name: isText, fingerprint: isCount });

export const basisOf = (draft: Draft): Basis => ({
  name: draft.name.trim(),
  fingerprint: fingerprintOf(draft),
});

export const isChanged = ({ draft, basis }: Work): boolean =>
  ![basis?.fingerprint, fingerprintOf(newDraft())].includes(fingerprintOf(draft));

/** Whether the list was saved, but another tab has since saved other words under its name. */
export function isReplaced({ basis }: Pick<Work, 'basis'>): boolean {
  const saved = basis && loadNamed(basis.name);
  return !!saved && fingerprintOf(saved) !== basis.fingerprint;
}

export const isOnlyCopy = (work: Work): boolean => isChanged(work) || isReplaced(work);

function readWork(text: string | undefined, key?: string): KeptWork | undefined {
  const stored = attempt(() => JSON.parse(text ?? '') as Partial<Record<keyof KeptWork, unknown>> | null);
  const draft = readDraft(stored);
  if (!stored || !draft) return undefined;
  const basis = isBasis(stored.basis) ? stored.basis : undefined;
  return { draft, basis, key: key ?? (isText(stored.key) ? stored.key : ''), time: Number(stored.time) || 0 };
}

export class Workspace {
  readonly #key = COPIES + randomId();
  #text?: string;
  /** The copy that this tab carries on from, and replaces at its first change. */
  #inherited?: KeptWork;
  /** The same, if it was this tab's before a reload. */
  #reloaded?: KeptWork;

  /** Whether a copy is the one that this tab carries on from. */
  isInherited({ key, time }: KeptWork): boolean {
    return key === this.#inherited?.key && time === this.#inherited.time;
  }

  /** What other tabs have, or had when they were closed, from the newest. */
  others(): KeptWork[] {
    return [...shared.keys(COPIES), FIRST_RELEASE]
      .filter((key) => key !== this.#key)
      .flatMap((key) => readWork(shared.get(key), key) ?? [])
      .sort((one, other) => other.time - one.time);
  }

  /** This tab's draft from before a reload. A new tab starts with the newest of any tab. */
  resume(): Work {
    const others = this.others();
    for (const work of others.slice(1)) if (!isOnlyCopy(work)) this.discard(work);
    this.#reloaded = readWork(thisTab.get(OWN));
    this.#inherited = this.#reloaded ?? others[0];
    const { draft = newDraft(), basis } = this.#inherited ?? {};
    thisTab.set(
      OWN,
      JSON.stringify({
        ...storedDraft(draft),
        basis,
        key: this.#inherited?.key,
        time: this.#inherited?.time,
      }),
    );
    return { draft, basis };
  }

  /** Gives whether the work will outlive the tab. */
  keep({ draft, basis }: Work): boolean {
    this.#text = JSON.stringify({ ...storedDraft(draft), basis, key: this.#key, time: Date.now() });
    // An older draft must not come back after a reload in place of one that didn't fit.
    if (!thisTab.set(OWN, this.#text)) thisTab.remove(OWN);
    if (!shared.set(this.#key, this.#text)) return false;
    if (this.#inherited) this.discard(this.#inherited);
    this.#inherited = undefined;
    return true;
  }

  /** Puts this tab's copy back, if another tab took it for a closed one's. */
  defend(): void {
    if (this.#text && !shared.get(this.#key)) shared.set(this.#key, this.#text);
    if (!this.#text && this.#reloaded && isOnlyCopy(this.#reloaded) && !shared.get(this.#reloaded.key))
      this.keep(this.#reloaded);
  }

  /** Removes a copy, unless its tab has changed it since. */
  discard({ key, time }: KeptWork): void {
    if (readWork(shared.get(key), key)?.time === time) shared.remove(key);
  }
}
