// Plays the puzzle in the address's fragment.
import { languageOf } from '../core/language.js';
import { hash } from '../core/random.js';
import type { Entry, MeltFrostyElement } from '../elements/index.js';
import { withoutWords } from '../formats/entry.js';
import { decodePuzzle, encodePuzzle, type Puzzle, type WordPuzzle } from '../formats/index.js';
import { tokenIn } from '../formats/link.js';
import { offerFullScreen } from './full-screen.js';
import { relayToParent } from './relay.js';

const main = document.querySelector('main') as HTMLElement;
const empty = document.querySelector('#empty') as HTMLElement;
const labelFullScreen = offerFullScreen(document.querySelector('button') as HTMLElement);

/** A link to a friend's secret, in the same game, language and colours. */
async function challengeLink(puzzle: WordPuzzle, entry: Entry): Promise<string> {
  const token = await encodePuzzle({ ...withoutWords(puzzle), mode: undefined, ...entry });
  return new URL(`#${token}`, location.href).href;
}

function gameFor(token: string, puzzle?: Puzzle): HTMLElement {
  const game = document.createElement(puzzle?.game ?? 'melt-frosty') as MeltFrostyElement;
  game.setAttribute('puzzle', token);
  if (puzzle && puzzle.game !== 'penny-drop' && puzzle.game !== 'penny-lab') {
    game.challengeLink = (entry) => challengeLink(puzzle, entry);
    // Only a streak needs saving. A list starts afresh, for the next child at a shared computer.
    if (puzzle.mode === 'daily') game.storageKey = `link-${hash(token)}`;
  }
  return game;
}

async function play(): Promise<void> {
  const fragment = location.hash;
  const token = tokenIn(fragment) ?? fragment.slice(1);
  // The game itself explains what is wrong with a token.
  const puzzle = await decodePuzzle(token).catch(() => undefined);
  if (fragment !== location.hash) return;
  const language = languageOf(puzzle?.lang);
  document.documentElement.lang = language;
  labelFullScreen(language);
  empty.hidden = false;
  main.replaceChildren(token ? gameFor(token, puzzle) : empty);
}

relayToParent();
addEventListener('hashchange', () => void play());
void play();
