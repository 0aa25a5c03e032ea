import { createWordGame } from 'frosty-games/core';
import { importSource } from '../../scripts/build/bundle.js';
import { median } from './harness.js';

const { dayNumber, isoDate } = await importSource('src/core/calendar.ts');

const FIRST_DAY = dayNumber(2027, 1, 1);

/** Resumes a daily game, wins that day's word, and gives the new save. */
function playDay(saved, day) {
  const game = createWordGame({ mode: 'daily', words: ['ox'], today: isoDate(FIRST_DAY + day) }, saved);
  game.guess('o');
  game.guess('x');
  return game.save();
}

function afterDays(days) {
  let saved;
  for (let day = 0; day < days; day++) saved = playDay(saved, day);
  const times = Array.from({ length: 101 }, () => {
    const start = performance.now();
    playDay(saved, days);
    return performance.now() - start;
  });
  return { ms: +median(times).toFixed(2), 'bytes saved': JSON.stringify(saved).length };
}

/** Node's time for one more day of a player who has missed none. */
export const manyDays = () => ({ '365 days': afterDays(365), '3,650 days': afterDays(3650) });
