import type { Move, Outcome } from '../../core/word/round.js';
import type { MessageKey } from '../../locales/index.js';

/** The message about a move, before anything that a front end adds. */
export function feedbackKey([kind]: Move, { result }: Outcome): MessageKey | undefined {
  if (result === 'repeat') return 'repeat';
  if (kind === 'guess') return result === 'hit' || result === 'miss' ? result : 'invalid';
  if (kind === 'hint') return result === 'miss' ? 'hinted' : 'noHint';
  if (kind === 'solve' && result !== 'hit') return result === 'miss' ? 'wrongWord' : 'invalidWord';
  return undefined;
}
