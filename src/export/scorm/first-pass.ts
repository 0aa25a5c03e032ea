// Only the first pass through a list is scored, since by its end the learner has seen every answer.
import type { MeltFrostyElement } from '../../elements/index.js';
import { passOf } from '../../formats/saved-game/pass.js';
import type { Attempt } from './attempt.js';
import { addInteraction } from './interactions.js';
import type { Session } from './session.js';

/** Has the game save in the attempt. It resolves once the two agree on the list, and holds the game to one pass. */
async function resume(game: MeltFrostyElement, attempt: Attempt): Promise<void> {
  let openings = 0;
  // Under a new key, the game drops what it holds and reads its storage afresh.
  const reopen = () => (game.storageKey = `scorm-${++openings}`);
  const getItem = () => attempt.save;

  // A game writes as it opens only if the save is not its list's: there is none, or the package has been replaced.
  game.storage = { getItem, setItem: () => attempt.forget() };
  reopen();
  await customElements.whenDefined(game.localName);
  await game.ready;

  game.storage = {
    getItem,
    setItem(_, save) {
      const hasStartedOver = !!attempt.save && passOf(save) !== passOf(attempt.save);
      if (hasStartedOver && !attempt.isFinished) reopen();
      else attempt.keep(save);
    },
  };
  // The game is still carrying the other list's place and tally.
  if (!attempt.save) reopen();
}

/** Reports the list's own results, which hold a skipped word and never a friend's. */
function reportResults(game: MeltFrostyElement, attempt: Attempt, session: Session): void {
  if (attempt.isFinished) return;
  const { progress, word, display } = game.state;
  const { results = [], practice } = progress;
  // The first release could stop counting before the pass was over.
  if (practice) return attempt.report(Number(game.dataset.words));
  if (results.length <= attempt.played) return;

  for (const [index, result] of results.entries()) {
    if (index < attempt.played) continue;
    const lettersFound = result.word === word ? display : '';
    addInteraction(session, index + 1, result, result.won ? result.word : lettersFound);
  }
  attempt.report(results.length, results.filter(({ won }) => won).length);
}

export async function scoreFirstPass(
  game: MeltFrostyElement,
  attempt: Attempt,
  session: Session,
): Promise<void> {
  await resume(game, attempt);
  const report = () => reportResults(game, attempt, session);
  attempt.begin();
  report();
  // A skipped word has no `game-end`, and is noticed when the next one starts.
  for (const type of ['game-start', 'game-end']) game.addEventListener(type, report);
}
