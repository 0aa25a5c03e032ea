import type { WordSettings } from '../../core/word/settings.js';
import type { MessageKey } from '../../locales/index.js';
import type { Voice } from '../word-game/narration.js';

const voiceOf = (signs: Voice['signs'], goal: MessageKey, won: MessageKey, miss?: MessageKey): Voice => ({
  signs,
  goal,
  opensWithGoal: true,
  verdict(t, { status }, answer) {
    if (status === 'won') return t(won);
    return answer?.result === 'miss' && !!miss && t(miss);
  },
});

/** Each figure's own words for the goal, a win and a miss. */
export const VOICES: Record<WordSettings['figure'], Voice> = {
  frosty: voiceOf(['⛄', '💧'], 'saveFrosty', 'hero', 'sorry'),
  sandcastle: voiceOf(['🏰', '🌊'], 'castleGoal', 'castleWon', 'castleMiss'),
  flower: voiceOf(['🌸', '🍃'], 'flowerGoal', 'flowerWon', 'flowerMiss'),
  balloons: voiceOf(['🎈', '🐻'], 'balloonsGoal', 'balloonsWon', 'balloonsMiss'),
  none: voiceOf(['🏆', '🔎'], 'plainGoal', 'plainWon'),
};
