import { define } from '../../base/styled-element.js';
import { WordClueElement } from './clue.js';
import type { WordEndingElement } from './ending.js';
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

declare global {
  interface HTMLElementTagNameMap {
    'word-clue': WordClueElement;
    'word-ending': WordEndingElement;
    'word-field': WordFieldElement;
    'word-message': WordMessageElement;
    'word-progress': WordProgressElement;
    'word-tiles': WordTilesElement;
  }
}
