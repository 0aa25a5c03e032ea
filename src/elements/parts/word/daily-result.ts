// What a day's word gives to share.
import { isoDate } from '../../../core/calendar.js';
import { starsOfRound } from '../../../core/games/word/game.js';
import { dayOf } from '../../../core/games/word/modes/daily.js';
import { countsOf, type Mark, type Round } from '../../../core/games/word/round.js';
import { streakLine } from './narration.js';
import type { WordPlay } from './part.js';

const SIGNS: Record<Mark, string> = { hit: '✅', miss: '❌', hint: '💡' };

/** It shows each move as right or wrong, and no letter. */
export function dailyResult(play: WordPlay, round: Round): string {
  const { t, game, voice } = play;
  const { status, marks, maxMisses } = round;
  const { misses } = countsOf(round);
  const gaveUp = status === 'lost' && misses < maxMisses;
  const signs = marks.map((mark) => SIGNS[mark]).join('') + (gaveUp ? SIGNS.miss : '');
  const lines = [
    `${game.settings.listName ?? t('daily')} ${isoDate(dayOf(game))}`,
    `${voice.signs[status === 'won' ? 0 : 1]} ${misses}/${maxMisses} ${signs}`.trim(),
    '⭐'.repeat(starsOfRound(game, round)),
    streakLine(play),
    game.settings.shareUrl,
  ];
  return lines.filter(Boolean).join('\n');
}
