import { codedError } from '../errors.js';
import { FACES, MAX_PENNIES, MAX_SEATS, SLOTS } from './rules.js';

/** The mover's chance to win after each choice. */
export interface PennyOdds {
  roll: number;
  stop: number;
}

const MAX_HELD = MAX_PENNIES * MAX_SEATS;
const TOLERANCE = 1e-13;

/**
 * `layers[total]` holds the chance to win by rolling, for each position with that many pennies in play.
 * Only a six changes the total, and only downwards, so each layer needs just the one below.
 */
const layers: Float64Array[] = [];

const cell = (mine: number, showing: number) => mine * (SLOTS + 1) + showing;

const rolling = (layer: Float64Array, mine: number, showing: number) => layer[cell(mine, showing)] ?? 0;

/** The chance to win with a free choice. Stopping hands the opponent a forced roll. */
const choosing = (layer: Float64Array, mine: number, theirs: number, showing: number) =>
  mine ? Math.max(rolling(layer, mine, showing), 1 - rolling(layer, theirs, showing)) : 1;

/** Value iteration. Every roll leaves the layer one time in six, so it converges. */
function solveLayer(total: number, below: Float64Array): Float64Array {
  const layer = new Float64Array(cell(total + 1, 0));
  layer.set(below);
  for (let change = 1; change > TOLERANCE;) {
    change = 0;
    for (let showing = SLOTS; showing >= 0; showing--) {
      for (let mine = 1, theirs = total - showing - 1; theirs > 0; mine++, theirs--) {
        const dropped = choosing(below, mine - 1, theirs, showing);
        const placed = showing < SLOTS ? choosing(layer, mine - 1, theirs, showing + 1) : 0;
        const bust = 1 - rolling(layer, theirs, 0);
        const chance = (dropped + (SLOTS - showing) * placed + showing * bust) / FACES;
        change = Math.max(change, Math.abs(chance - rolling(layer, mine, showing)));
        layer[cell(mine, showing)] = chance;
      }
    }
  }
  return layer;
}

function check(name: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw codedError('bad-argument', `"${name}" must be a whole number from ${least} to ${most}.`);
  }
}

/**
 * The chance to win a two-player game by rolling and by stopping, when both then play perfectly.
 * @param mine The mover's pennies.
 * @param theirs The opponent's pennies.
 * @param showing The pennies in the slots.
 */
export function pennyOdds(mine: number, theirs: number, showing: number): PennyOdds {
  check('mine', mine, 1, MAX_HELD);
  check('theirs', theirs, 1, MAX_HELD);
  check('showing', showing, 0, SLOTS);
  const total = mine + theirs + showing;
  let layer;
  while (!(layer = layers[total]))
    layers.push(solveLayer(layers.length, layers.at(-1) ?? new Float64Array()));
  return { roll: rolling(layer, mine, showing), stop: 1 - rolling(layer, theirs, showing) };
}
