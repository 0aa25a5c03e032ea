import type { WordSettings } from '../../core/word/settings.js';
import type { MessageKey } from '../../locales/index.js';
import type { Voice } from '../word-game/narration.js';

const voiceOf = (signs: Voice['signs'], goal: MessageKey, won: MessageKey, miss?: MessageKey): Voice => ({
  signs,
  goal,
  verdict(t, { status }, answer) {
    if (status === 'won') return t(won);
    if (answer) return answer.result === 'miss' && !!miss && t(miss);
    return status === 'playing' && t(goal);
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
