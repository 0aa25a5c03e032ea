// Penny Drop has no score, and is complete after one game. The lab is complete after one run.
import type { PennyDropElement } from '../../elements/index.js';
import { passOf } from '../../formats/saved-game/pass.js';
import type { Attempt } from './attempt.js';

export function completeAfterOneGame(game: PennyDropElement, attempt: Attempt): void {
  // This package has replaced a word list's.
  if (passOf(attempt.save) !== undefined) attempt.forget();
  game.storage = { getItem: () => attempt.save, setItem: (_, save) => attempt.keep(save) };
  game.storageKey = 'scorm';
  attempt.begin();
  for (const type of ['game-end', 'lab-result'])
    game.addEventListener(type, () => attempt.isFinished || attempt.report(1));
}
