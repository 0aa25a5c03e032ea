// Lays words into the smallest grid that is found to hold them, and fills the rest.
// A printed puzzle has the same grid as its link, so a change here has to keep every grid as it is.
import { hash, randomBelow } from '../../random.js';
import { bareLetters } from '../../text/letters.js';
import {
  type Cell,
  cellsOf,
  type Grid,
  isSameCell,
  letterAt,
  type Run,
  type Step,
  stepped,
} from './lines.js';
import { watchedRunsThrough, type Watchlist, watchlistFor } from './watchlist.js';

type Letters = readonly string[];

export interface GridRequest {
  /** No two are the same, forwards or backwards. */
  readonly words: readonly Letters[];
  readonly steps: readonly Step[];
  /** A letter that is here twice is twice as likely. */
  readonly fillers: Letters;
  readonly mostColumns: number;
  readonly seed: number;
}

const SMALLEST_SIDE = 3;
const TRIES_AT_EACH_SIZE = 6;

/** Words hardly ever fill more of a grid than this, so a smaller one is not worth trying. */
const FULLEST = 0.85;

/** For a cell in which every letter would spell something, as with an alphabet of two. */
const NO_LETTER = '·';

interface Spot {
  readonly run: Run;
  readonly step: Step;
}

const isAmong = (cells: readonly Cell[], cell: Cell) => cells.some((other) => isSameCell(cell, other));

const areParallel = (one: Step, other: Step) => one[0] * other[1] === one[1] * other[0];

/** A grid in the making. An empty cell is ''. */
class Draft {
  readonly grid: string[][];
  readonly #bare: string[][];
  readonly #placed: { cells: Cell[]; step: Step }[] = [];
  readonly #watchlist: Watchlist;

  constructor(rows: number, columns: number, watchlist: Watchlist) {
    const empty = () => Array.from({ length: rows }, () => Array<string>(columns).fill(''));
    this.grid = empty();
    this.#bare = empty();
    this.#watchlist = watchlist;
  }

  /** Gives where the word went, if it fitted anywhere. */
  place(letters: Letters, steps: readonly Step[], seed: number): Run | undefined {
    const spot = this.#spotsFor(letters, steps, seed).find((each) => this.#tryAt(each, letters));
    if (spot) this.#placed.push({ cells: cellsOf(spot.run), step: spot.step });
    return spot?.run;
  }

  fill(fillers: Letters, seed: number): void {
    for (const [place, cell] of this.#cells.filter((each) => !letterAt(this.grid, each)).entries()) {
      const first = randomBelow(fillers.length, seed, place);
      const isFilled = fillers.some((_, later) => {
        this.#write(cell, fillers[(first + later) % fillers.length]);
        return !watchedRunsThrough(this.#bare, cell, this.#watchlist).length;
      });
      if (!isFilled) this.#write(cell, NO_LETTER);
    }
  }

  get #cells(): Cell[] {
    return this.grid.flatMap((letters, row) => letters.map((_, column): Cell => [row, column]));
  }

  #write([row, column]: Cell, letter = ''): void {
    this.grid[row]?.splice(column, 1, letter);
    this.#bare[row]?.splice(column, 1, bareLetters(letter));
  }

  /** How many letters a word would share with others, if it fits. */
  #crossingsAt(letters: Letters, from: Cell, step: Step): number | undefined {
    let crossings = 0;
    for (let count = letters.length - 1; count >= 0; count--) {
      const standing = letterAt(this.grid, stepped(from, step, count));
      if (standing === letters[count]) crossings++;
      else if (standing !== '') return undefined;
    }
    return crossings;
  }

  /** Best first: where the word crosses most, then in the direction that is least used, and then by chance. */
  #spotsFor(letters: Letters, steps: readonly Step[], seed: number): Spot[] {
    const spots: (Spot & { crossings: number; uses: number; chance: number })[] = [];
    const cells = this.#cells;
    for (const step of steps) {
      const uses = this.#placed.filter((word) => word.step === step).length;
      for (const from of cells) {
        const crossings = this.#crossingsAt(letters, from, step);
        if (crossings === undefined || crossings === letters.length) continue;
        const run: Run = [from, stepped(from, step, letters.length - 1)];
        spots.push({ run, step, crossings, uses, chance: randomBelow(2 ** 30, seed, spots.length) });
      }
    }
    return spots.sort(
      (one, other) => other.crossings - one.crossings || one.uses - other.uses || one.chance - other.chance,
    );
  }

  /** Writes a word in, unless it would lie along another or spell something that is not within a word. */
  #tryAt({ run, step }: Spot, letters: Letters): boolean {
    const cells = cellsOf(run);
    const liesAlong = this.#placed.some(
      (other) => areParallel(step, other.step) && cells.some((cell) => isAmong(other.cells, cell)),
    );
    if (liesAlong) return false;
    const fresh = cells.filter((cell) => !letterAt(this.grid, cell));
    for (const [count, cell] of cells.entries()) this.#write(cell, letters[count]);
    const isClean = fresh.every((cell) =>
      watchedRunsThrough(this.#bare, cell, this.#watchlist).every((ends) =>
        ends.every((end) => isAmong(cells, end)),
      ),
    );
    if (!isClean) for (const cell of fresh) this.#write(cell);
    return isClean;
  }
}

/** Each word's run, if all of them fit. The longest go in first. */
function placeAll(draft: Draft, { words, steps }: GridRequest, seed: number): Run[] | undefined {
  const runs: Run[] = [];
  for (const [place, letters] of [...words.entries()].sort(
    ([, one], [, other]) => other.length - one.length,
  )) {
    const run = draft.place(letters, steps, seed + place);
    if (!run) return undefined;
    runs[place] = run;
  }
  return runs;
}

/** It always ends: with enough rows, each word has room to run down on its own. */
export function layOut(request: GridRequest): { grid: Grid; runs: Run[] } {
  const { words, fillers, mostColumns, seed } = request;
  const watchlist = watchlistFor(words.map((letters) => letters.map(bareLetters).join('')));
  const lengths = words.map(({ length }) => length);
  const area = lengths.reduce((sum, length) => sum + length) / FULLEST;
  for (let rows = Math.max(SMALLEST_SIDE, Math.ceil(Math.sqrt(area)), ...lengths); ; rows++) {
    for (let tries = 0; tries < TRIES_AT_EACH_SIZE; tries++) {
      const draft = new Draft(rows, Math.min(rows, mostColumns), watchlist);
      const runs = placeAll(draft, request, hash(`${seed} ${rows} ${tries}`));
      if (!runs) continue;
      draft.fill(fillers, seed);
      return { grid: draft.grid, runs };
    }
  }
}
