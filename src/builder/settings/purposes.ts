// What a game is for. Each purpose sets everything that any of them does, so that none leaves a trace in the next.
import { type Draft, type Settings, playableEntries, wordLanguage } from '../draft.js';
import { t } from '../locales/index.js';
import { hasMedia } from '../../formats/entry.js';
import { mediaResolver } from '../pack.js';
import { withPictures } from '../pictures/match.js';

export type Purpose = 'guess' | 'spelling' | 'firstWords' | 'contest' | 'daily' | 'dice' | 'lab';

const PLAIN: Settings = {
  mode: 'list',
  activity: undefined,
  order: undefined,
  keyCount: undefined,
  keyCase: undefined,
  teams: undefined,
  without: undefined,
  speak: undefined,
  soundEffects: undefined,
  handIn: undefined,
  input: undefined,
};

export const cluelessCount = (draft: Draft): number =>
  playableEntries(draft)
    .map(mediaResolver(draft))
    .filter((entry) => !entry.clue && !hasMedia(entry)).length;

/** The purpose that a draft's settings come nearest to. */
export function purposeOf({ game, settings: { mode, teams, keyCount, activity = 'guess' } }: Draft): Purpose {
  if (game === 'penny-drop') return 'dice';
  if (game === 'penny-lab') return 'lab';
  if (mode === 'daily') return 'daily';
  if (teams !== undefined) return 'contest';
  if (keyCount) return 'firstWords';
  return activity === 'guess' ? 'guess' : 'spelling';
}

function settingsFor(purpose: Purpose, draft: Draft): Settings {
  const { length } = playableEntries(draft);
  const isBare = length > 0 && cluelessCount(draft) === length;
  const spelling = { activity: isBare ? 'recall' : 'spell', keyCase: 'lower', speak: true } as const;
  switch (purpose) {
    case 'spelling':
      return { ...spelling, without: 'solve challenge', handIn: true };
    case 'firstWords':
      return { ...spelling, keyCount: 6, soundEffects: true, without: 'solve give-up challenge' };
    case 'contest':
      return { teams: draft.settings.teams ?? t('defaultTeams'), soundEffects: true, without: 'challenge' };
    case 'daily':
      return { mode: 'daily' };
    default:
      return {};
  }
}

export function withPurpose(draft: Draft, purpose: Purpose): Draft {
  const wordGame = draft.game === 'hang-man' ? 'hang-man' : 'melt-frosty';
  const game = purpose === 'dice' ? 'penny-drop' : purpose === 'lab' ? 'penny-lab' : wordGame;
  const pictured = () => draft.sources.map((source) => withPictures(source, wordLanguage(draft)).source);
  const ready: Draft = { ...draft, game, sources: purpose === 'firstWords' ? pictured() : draft.sources };
  // A few big keys need to be on the screen, which in HangMan they are not by default.
  const keys: Settings = purpose === 'firstWords' || purpose === 'contest' ? { input: 'picker' } : {};
  return { ...ready, settings: { ...draft.settings, ...PLAIN, ...keys, ...settingsFor(purpose, ready) } };
}
