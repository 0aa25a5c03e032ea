import type { ReactiveControllerHost } from 'lit';
import { type Aim, aimOfDrag, aimOfTap } from '../../../core/games/word-search/aim.js';
import {
  type Cell,
  cellsOf,
  isSameCell,
  letterAt,
  type Run,
  snapped,
  type Step,
  stepped,
} from '../../../core/games/word-search/lines.js';
import type { SearchBoard } from '../../../core/games/word-search/rules.js';
import { isPressKey, isShortcut } from '../../base/keys.js';

interface Listener {
  /** The player has begun, changed or dropped a selection by tap or key. */
  onChange(): void;
  onSelect(run: Run): void;
}

const ARROWS: Partial<Record<string, Step>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A finger that has not moved this many cells is still tapping. */
const DRAG_CELLS = 0.7;

/** Where a pointer is, counted in cells from the middle of the first. */
function pointOf(event: PointerEvent, { grid, isRightToLeft }: SearchBoard): Cell {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const along = isRightToLeft ? box.right - event.clientX : event.clientX - box.left;
  return [
    ((event.clientY - box.top) / box.height) * grid.length - 0.5,
    (along / box.width) * (grid[0]?.length ?? 0) - 0.5,
  ];
}

function cellOf({ target }: Event): Cell | undefined {
  const { row, column } = (target as HTMLElement).dataset;
  return row && column ? [Number(row), Number(column)] : undefined;
}

/** The letters that the player is choosing: by a drag, by taps, or by the arrows and Enter. */
export class Selection {
  /** The cell that is the tab stop. */
  cursor: Cell = [0, 0];
  /** The message that asks for the rest of the selection, unless a word has just been judged. */
  prompt?: 'searchStart' | 'searchShort';
  #trail: Aim['trail'] = [];
  readonly #host: ReactiveControllerHost;
  readonly #listener: Listener;
  #press?: { pointerId: number; from: Cell; point: Cell; to?: Cell };
  /** A screen reader may click with no pointer, so a click counts unless one has just been lifted. */
  #hasLifted = false;
  /** The cell of the last tap, if that tap ended a word. */
  #ending?: Cell;

  constructor(host: ReactiveControllerHost, listener: Listener) {
    this.#host = host;
    this.#listener = listener;
  }

  /** The end that was chosen first. */
  get anchor(): Cell | undefined {
    return this.#trail[0];
  }

  get run(): Run | undefined {
    if (this.#press?.to) return [this.#press.from, this.#press.to];
    if (!this.anchor) return undefined;
    return [this.anchor, cellsOf([this.anchor, this.cursor]).length ? this.cursor : this.anchor];
  }

  clear(): void {
    this.#trail = [];
    this.prompt = this.#press = this.#ending = undefined;
    this.#host.requestUpdate();
  }

  onPointer(event: PointerEvent, board: SearchBoard): void {
    const { type, pointerId } = event;
    const from = cellOf(event);
    if (type === 'pointerdown' && from && event.isPrimary && !event.button)
      this.#press = { pointerId, from, point: pointOf(event, board) };
    const press = this.#press;
    if (press?.pointerId !== pointerId) return;
    if (type === 'pointerdown') (event.currentTarget as Element).setPointerCapture(pointerId);
    if (type === 'pointermove') this.#drag(press.point, pointOf(event, board), board);
    if (type === 'pointercancel') this.clear();
    if (type !== 'pointerup') return;
    this.#press = undefined;
    this.#hasLifted = true;
    // A drag that is brought back to its start is taken back.
    if (!press.to) this.#tap(press.from, board);
    else if (isSameCell(press.from, press.to)) this.clear();
    else this.#follow(aimOfDrag(board, this.#trail, [press.from, press.to]), 'searchShort');
  }

  onClick(event: MouseEvent, board: SearchBoard): void {
    const cell = cellOf(event);
    if (cell && !(this.#hasLifted && event.detail)) this.#tap(cell, board);
    this.#hasLifted = false;
  }

  onFocus(event: FocusEvent): void {
    const cell = cellOf(event);
    if (!cell || isSameCell(cell, this.cursor)) return;
    this.cursor = cell;
    this.#host.requestUpdate();
    if (!this.anchor || this.#press) return;
    this.prompt = 'searchStart';
    this.#listener.onChange();
  }

  onKeyDown(event: KeyboardEvent, board: SearchBoard): void {
    const cell = cellOf(event);
    if (!cell || isShortcut(event)) return;
    const next = this.#cellTowards(event.key, cell, board);
    const drops = event.key === 'Escape' && this.anchor;
    if (!next && !drops && !isPressKey(event)) return;
    event.preventDefault();
    if (next) {
      const grid = event.currentTarget as Element;
      grid.querySelector<HTMLElement>(`[data-row="${next[0]}"][data-column="${next[1]}"]`)?.focus();
    } else if (drops) this.#follow({ trail: [] });
    else if (!event.repeat) this.#enter(cell, board);
  }

  #cellTowards(key: string, cell: Cell, { grid, isRightToLeft }: SearchBoard): Cell | undefined {
    if (key === 'Home' || key === 'End') return [cell[0], key === 'End' ? (grid[0]?.length ?? 1) - 1 : 0];
    const step = ARROWS[key];
    const next = step && stepped(cell, step, isRightToLeft && step[1] ? -1 : 1);
    return next && (letterAt(grid, next) ? next : cell);
  }

  #drag(start: Cell, point: Cell, { grid }: SearchBoard): void {
    const press = this.#press;
    if (!press || (!press.to && Math.hypot(point[0] - start[0], point[1] - start[1]) < DRAG_CELLS)) return;
    const to = snapped(grid, press.from, point);
    if (isSameCell(to, press.to ?? press.from)) return;
    press.to = to;
    this.#host.requestUpdate();
  }

  #tap(cell: Cell, board: SearchBoard): void {
    this.cursor = cell;
    const aim = aimOfTap(board, this.#trail, cell);
    const isOnEnding = isSameCell(cell, this.#ending);
    this.#follow(aim);
    // It may begin the next word, or be half of a double tap, which must not take the verdict away.
    if (isOnEnding) this.prompt = undefined;
    if (isOnEnding || aim.run) this.#ending = cell;
  }

  /** The arrows have shown the run, so Enter takes it as it is. */
  #enter(cell: Cell, board: SearchBoard): void {
    const { anchor } = this;
    if (isSameCell(cell, anchor)) this.#follow({ trail: [] });
    else if (anchor && cellsOf([anchor, cell]).length) this.#follow({ run: [anchor, cell], trail: [] });
    else this.#tap(cell, board);
  }

  #follow({ run, trail }: Aim, prompt: Selection['prompt'] = 'searchStart'): void {
    this.#trail = trail;
    this.#ending = undefined;
    this.cursor = trail.at(-1) ?? this.cursor;
    this.prompt = trail.length && !run ? prompt : undefined;
    this.#host.requestUpdate();
    if (run) this.#listener.onSelect(run);
    else this.#listener.onChange();
  }
}
