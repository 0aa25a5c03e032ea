import { badSetting, isAbsent } from '../../core/settings.js';
import type { Puzzle } from '../../formats/puzzle.js';
import { loadFile } from '../on-demand/load.js';
import type { LanguageController } from './language.js';
import type { StatusController } from './status.js';

type Host = HTMLElement & { puzzle?: string };

interface Opening {
  readonly token: string;
  puzzle?: Puzzle;
  hasFailed?: boolean;
}

/** Opens the `puzzle` token, which takes a moment. A slow one never replaces a newer one. */
export class PuzzleController {
  readonly #host: Host;
  readonly #status: StatusController;
  readonly #language: LanguageController;
  readonly #onOpened: () => void;
  #opening?: Opening;

  constructor(host: Host, status: StatusController, language: LanguageController, onOpened: () => void) {
    this.#host = host;
    this.#status = status;
    this.#language = language;
    this.#onOpened = onOpened;
  }

  /** The puzzle's colours, as CSS declarations. */
  get themeStyle(): string {
    return Object.entries(this.#opening?.puzzle?.theme ?? {})
      .map((pair) => pair.join(':'))
      .join(';');
  }

  /** Whether there is a token whose puzzle isn't known. */
  get isPending(): boolean {
    return !!this.#opening && !this.#opening.puzzle;
  }

  /**
   * Gives the settings in the host's token, once it is open, and takes up its language.
   * `settingsOf` gives nothing for a puzzle of another kind of game, and then this throws.
   */
  read(settingsOf: (puzzle: Puzzle) => object | undefined): object {
    const { puzzle: token, localName } = this.#host;
    this.#open(isAbsent(token) ? undefined : String(token));
    const puzzle = this.#opening?.puzzle;
    this.#language.preferred = puzzle?.lang;
    this.#language.refresh();
    const settings = puzzle ? settingsOf(puzzle) : {};
    if (!settings) throw badSetting('puzzle', `made for <${localName}>, not <${puzzle?.game}>`);
    return settings;
  }

  /** Starts to open a token, unless that is done or under way. */
  #open(token?: string): void {
    if (token === this.#opening?.token && !this.#opening?.hasFailed) return;
    this.#opening = token ? { token } : undefined;
    if (this.#opening) this.#status.wait(this.#decode(this.#opening));
  }

  async #decode(opening: Opening): Promise<void> {
    try {
      const { decodePuzzle } = await loadFile('share-index');
      opening.puzzle = await decodePuzzle(opening.token);
    } catch (error) {
      opening.hasFailed = true;
      if (opening === this.#opening) throw error;
    }
    if (opening === this.#opening) this.#onOpened();
  }
}
