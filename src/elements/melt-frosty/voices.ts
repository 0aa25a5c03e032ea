import type { Wording } from '../figures/figure.js';
import type { Voice } from '../word-game/narration.js';

type Lines = Pick<Wording, 'signs' | 'goal' | 'won'> & Partial<Wording>;

/** A figure's own words for the goal, a win and a miss. */
export const voiceOf = ({ signs, goal, won, miss }: Lines): Voice => ({
  signs,
  goal,
  opensWithGoal: true,
  verdict(t, { status }, answer) {
    if (status === 'won') return t(won);
    return answer?.result === 'miss' && !!miss && t(miss);
  },
});

export const PLAIN_VOICE = voiceOf({ signs: ['🏆', '🔎'], goal: 'plainGoal', won: 'plainWon' });

/** While a figure is on its way, the opening line waits for it. */
export const WAITING_VOICE: Voice = { ...PLAIN_VOICE, opensWithGoal: false };
