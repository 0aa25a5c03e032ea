import { flag, oneOf, parsed, type Rule, text, wholeNumber } from '../settings.js';
import { MAX_PENNIES, MAX_SEATS, type Seat, STRATEGIES } from './rules.js';

const strategy = oneOf(STRATEGIES);

/** A computer's seat that names no strategy plays the first. */
function readSeat(written: string): Seat | undefined {
  const name = written.trim();
  const match = /^computer\s*(?::(.*))?$/is.exec(name);
  if (!match) return name ? { name, computer: false } : undefined;
  const computer = strategy.read(match[1] ?? STRATEGIES[0]);
  return computer && { name: '', computer };
}

const seats = parsed(
  `2 to ${MAX_SEATS} names with commas between them; a computer is "computer:" and ${strategy.expected}`,
  (written) => {
    const list = written.split(/[,，、،]/).map(readSeat);
    return list.length >= 2 && list.length <= MAX_SEATS && list.every((seat) => !!seat) ? list : undefined;
  },
);

const players: Rule<Seat[]> = {
  expected: seats.expected,
  read: (value) => seats.read(Array.isArray(value) ? value.join() : value),
};

export const PENNY_RULES = {
  playerName: text,
  pennies: wholeNumber(1, MAX_PENNIES),
  computer: strategy,
  players,
  coach: flag,
  pace: wholeNumber(0, 3_600_000),
  seed: text,
};
