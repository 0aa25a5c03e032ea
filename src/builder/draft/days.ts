// A term and a word of the day each have an id and a first day, under the same names. A list may be both in turn, with
// both links out there, so the settings hold those of the chosen game, and the other's wait in `otherDays`.
import { keepingDaily } from './daily.js';
import type { Draft, Settings } from './draft.js';
import { withIdOfItsTerm } from './next-term.js';
import { isTerm, nextMonday } from './term.js';

const daysIn = ({ listId, startDate, past }: Settings = {}): Settings => ({ listId, startDate, past });

function swapped(draft: Draft): Draft {
  const { settings, otherDays } = draft;
  const hasDays = settings.listId ?? settings.startDate;
  return {
    ...draft,
    settings: { ...settings, ...daysIn(otherDays) },
    otherDays: hasDays ? daysIn(settings) : undefined,
  };
}

/** What a change to a draft means for its term and its word of the day. `saved` reads the saved lists. */
export function keepingDays(
  before: Draft,
  after: Draft,
  date: string,
  newId: string,
  saved: () => readonly Draft[],
): Draft {
  const withDailyDays = (draft: Draft) => (isTerm(before) ? swapped(draft) : draft);
  const kept = keepingDaily(withDailyDays(before), withDailyDays(after), date, newId);
  if (!isTerm(after)) return kept;
  const term = swapped(kept);
  const hasMoved = isTerm(before) && term.settings.startDate !== before.settings.startDate;
  if (term.settings.listId) return hasMoved ? withIdOfItsTerm(term, saved()) : term;
  const { startDate = nextMonday(date) } = term.settings;
  return { ...term, settings: { ...term.settings, listId: newId, startDate } };
}
