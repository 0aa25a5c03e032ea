/** Where a part is: its place, its turn in degrees, and how much it is widened and heightened. */
type Pose = [x: number, y: number, turn?: number, wide?: number, tall?: number];

export const PUDDLE = 7;

/** Each part's pose, from whole to puddle. The origin is the ground under him. */
// prettier-ignore
const POSES = {
  //       whole           sweats          hat tilts       arm drops            slumps                 carrot slides          a heap                 puddle
  base:   [[0, 0],         [0, 0, 0, 1.02, .98], [0, 0, 0, 1.05, .95], [0, 1, 0, 1.08, .9], [0, 2, 0, 1.2, .72], [0, 3, 0, 1.26, .56], [0, 4, 0, 1.3, .36], [0, 4, 0, 1.2, 0]],
  chest:  [[0, -102],      [0, -100],      [0, -97, -3],   [-1, -92, -5],       [-7, -70, -12, 1.08, .86], [6, -52, 9, 1.14, .72], [2, -24, 4, 1.15, .45], [0, 4, 0, 1, 0]],
  head:   [[0, -154],      [0, -152, 4],   [-2, -148, -7], [-4, -143, 9],       [-20, -114, -18],        [14, -90, -11, 1.04, .94], [-2, -50, 13, 1.06, .88], [0, 4, 0, 1, 0]],
  hat:    [[-2, -177, -5], [0, -175],      [-18, -167, -34], [-17, -165, -26],  [-36, -132, -38],        [-1, -108, -33],       [15, -69, 34],         [46, 0, 13]],
  scarf:  [[0, -128],      [0, -126],      [0, -122, -4],  [-3, -117, -2],      [-12, -89, -15],         [15, -65, -4, 1.1],    [-6, -27, 6, 1.2, .8], [-44, -2, -5, 1.2, .55]],
  carrot: [[1, -152],      [1, -150, 6],   [-1, -146],     [-3, -141, 16],      [-19, -112, 4],        [23, -81, 72],         [24, -24, 50],         [-6, 12, -8]],
  left:   [[-34, -108, 205], [-34, -106, 192], [-34, -101, 180], [-35, -94, 205], [-42, -66, 165],     [-36, -56, 176],       [-68, 12, 188],        [-72, 14, 184]],
  right:  [[34, -108, -35], [34, -106, -72], [34, -104, 14], [66, 10, -4],     [68, 11, -4],          [70, 12, -4],          [72, 13, -4],          [74, 16, -2]],
} satisfies Record<string, Pose[]>;

const CHEERING: Partial<Record<Part, Pose>> = {
  left: [-33, -112, 232],
  right: [33, -112, -52],
  hat: [-4, -180, -12],
};

export type Part = keyof typeof POSES;

/** Every step short of the last leaves something of him, however many steps there are. */
export const stageOf = (melt: number): number =>
  melt === 1 ? PUDDLE : Math.min(PUDDLE - 1, Math.ceil(melt * PUDDLE - 1e-9));

export function poseStyle(part: Part, stage: number, happy: boolean): string {
  const poses: Pose[] = POSES[part];
  const [x, y, turn = 0, wide = 1, tall = 1] = (happy ? CHEERING[part] : undefined) ?? poses[stage] ?? [0, 0];
  return `transform:translate(${x}px,${y}px) rotate(${turn}deg) scale(${wide},${tall})`;
}
