import type { Puzzle } from '../../formats/puzzle.js';
import { loadFile } from '../on-demand/load.js';
import type { StatusController } from './status.js';

interface Opening {
  readonly token: string;
  puzzle?: Puzzle;
  hasFailed?: boolean;
}

/** Opens the `puzzle` token, which takes a moment. A slow one never replaces a newer one. */
export class PuzzleController {
  readonly #status: StatusController;
  readonly #onOpened: () => void;
  #opening?: Opening;

  constructor(status: StatusController, onOpened: () => void) {
    this.#status = status;
    this.#onOpened = onOpened;
  }

  get puzzle(): Puzzle | undefined {
    return this.#opening?.puzzle;
  }

  /** The puzzle's colours, as CSS declarations. */
  get themeStyle(): string {
    return Object.entries(this.puzzle?.theme ?? {})
      .map((pair) => pair.join(':'))
      .join(';');
  }

  /** Whether there is a token whose puzzle isn't known. */
  get isPending(): boolean {
    return !!this.#opening && !this.puzzle;
  }

  /** Starts to open a token, unless that is done or under way. */
  open(token?: string): void {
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
