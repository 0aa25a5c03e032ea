import { define } from '../../base/styled-element.js';
import { WordClueElement } from './clue.js';
import { WordFieldElement } from './field.js';
import { WordMessageElement } from './message.js';
import { WordProgressElement } from './progress.js';
import { WordTilesElement } from './tiles.js';

/**
 * The parts that a move is made with. A game calls this as it is made, and not on import, so that its class
 * works under any name that a page gives it.
 */
export function defineWordParts(): void {
  define('word-clue', WordClueElement);
  define('word-field', WordFieldElement);
  define('word-message', WordMessageElement);
  define('word-progress', WordProgressElement);
  define('word-tiles', WordTilesElement);
}
