import { shownRound, type WordGame } from '../../core/word/game.js';
import { countsOf } from '../../core/word/round.js';
import type { FindChild } from '../common/child.js';
import type { FrostySevenElement } from '../frosty-seven/element.js';

/** Starting the figure's move costs as much as all the rest of a miss, so the answer to the key is painted first. */
const HEAD_START_MS = 50;

/** What a figure is told. */
function progressOf(game: WordGame) {
  const round = shownRound(game);
  const steps = round?.maxMisses ?? game.settings.maxMisses;
  const misses = round ? countsOf(round).misses : 0;
  return { step: round?.status === 'lost' ? steps : misses, steps, happy: round?.status === 'won' };
}

/** Keeps the game's own figure, or a slotted one, in step with the game. */
export class FigureDriver {
  readonly #child: FindChild;
  #timer?: number;
  #progress?: ReturnType<typeof progressOf>;

  constructor(child: FindChild) {
    this.#child = child;
  }

  follow(game: WordGame): void {
    const progress = progressOf(game);
    this.#progress = progress;
    for (const element of this.#child<HTMLSlotElement>('slot')?.assignedElements() ?? []) {
      element.setAttribute('step', `${progress.step}`);
      element.setAttribute('steps', `${progress.steps}`);
      element.toggleAttribute('happy', progress.happy);
      // Unlike assignment, this lets a read-only property be.
      for (const [name, value] of Object.entries(progress)) Reflect.set(element, name, value);
    }
    const figure = this.#figure;
    const isMiss = figure?.hasUpdated && progress.step > figure.step && progress.step < progress.steps;
    if (isMiss) this.#timer ??= setTimeout(() => this.catchUp(), HEAD_START_MS);
    else void this.catchUp();
  }

  /** Moves the game's own figure now. Resolves once it is drawn. */
  catchUp(): Promise<boolean> | undefined {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const [figure, progress] = [this.#figure, this.#progress];
    if (!figure || !progress) return undefined;
    const { step, steps, happy } = progress;
    // Setting `step` draws the figure again, even if it is the same.
    if (figure.step !== step || figure.steps !== steps || figure.happy !== happy)
      Object.assign(figure, progress);
    return figure.updateComplete;
  }

  get #figure(): FrostySevenElement | undefined {
    return this.#child('figure');
  }
}
