// Straight lines of cells. Columns count in reading order, so in Arabic column 0 is on the right.

export type Cell = readonly [row: number, column: number];

/** From the first letter to the last. */
export type Run = readonly [from: Cell, to: Cell];

export type Step = readonly [down: number, along: number];

export type Grid = readonly (readonly string[])[];

const STRAIGHT: Step[] = [
  [0, 1],
  [1, 0],
];
const FORWARDS: Step[] = [...STRAIGHT, [1, 1], [-1, 1]];

export const STEPS = {
  straight: STRAIGHT,
  diagonal: FORWARDS,
  all: [...FORWARDS, ...FORWARDS.map(([down, along]): Step => [0 - down, 0 - along])],
};

export const stepped = (cell: Cell, step: Step, count: number): Cell => [
  cell[0] + step[0] * count,
  cell[1] + step[1] * count,
];

export const letterAt = (grid: Grid, cell: Cell): string | undefined => grid[cell[0]]?.[cell[1]];

export const isSameCell = (one: Cell, other?: Cell): boolean => one[0] === other?.[0] && one[1] === other[1];

/** None unless the ends are in line. */
export function cellsOf([from, to]: Run): Cell[] {
  const [down, along] = [to[0] - from[0], to[1] - from[1]];
  if (down && along && Math.abs(down) !== Math.abs(along)) return [];
  const length = Math.max(Math.abs(down), Math.abs(along)) + 1;
  return Array.from({ length }, (_, count) => stepped(from, [Math.sign(down), Math.sign(along)], count));
}

export const lettersAlong = (grid: Grid, run: Run): string[] =>
  cellsOf(run).map((cell) => letterAt(grid, cell) ?? '');

/** The cell in line with `from` that is nearest to a point, which may lie between cells or outside the grid. */
export function snapped(grid: Grid, from: Cell, [row, column]: Cell): Cell {
  const distanceOf = (cell: Cell) => Math.hypot(cell[0] - row, cell[1] - column);
  let nearest = from;
  for (const step of STEPS.all) {
    for (let cell = stepped(from, step, 1); letterAt(grid, cell); cell = stepped(cell, step, 1)) {
      if (distanceOf(cell) < distanceOf(nearest)) nearest = cell;
    }
  }
  return nearest;
}

/** The rounded rectangle around a run, for an SVG in which a cell is one unit. */
export function loopOf([[row, column], [lastRow, lastColumn]]: Run) {
  const [down, along, radius] = [lastRow - row, lastColumn - column, 0.41];
  return {
    transform: `translate(${column + 0.5} ${row + 0.5}) rotate(${(Math.atan2(down, along) * 180) / Math.PI})`,
    x: -radius,
    y: -radius,
    width: Math.hypot(down, along) + radius * 2,
    height: radius * 2,
    radius,
  };
}
