const DAY_MS = 86_400_000;

/** Days since 1970-01-01, for a calendar date. UTC has no daylight saving, so every day is as long. */
export const dayNumber = (year: number, month: number, day: number): number =>
  Date.UTC(year, month - 1, day) / DAY_MS;

export const isoDate = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** The day number of a real YYYY-MM-DD date. */
export function parseDate(text: string): number | undefined {
  const day = Date.parse(text) / DAY_MS;
  return Number.isInteger(day) && isoDate(day) === text ? day : undefined;
}

/** The last day played, and the days won in a row up to it. */
export interface Streak {
  readonly day: number;
  readonly count: number;
}

export const streakOn = (day: number, streak?: Streak): number =>
  streak && day - streak.day <= 1 ? streak.count : 0;

/** Only a day's first result counts. */
export const extendStreak = (day: number, won: boolean, streak?: Streak): Streak =>
  streak && day <= streak.day ? streak : { day, count: won ? streakOn(day, streak) + 1 : 0 };
