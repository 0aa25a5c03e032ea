import '../../parts/frosty-seven/index.js';
import '../../parts/letter-picker/index.js';
import { define } from '../../base/styled-element.js';
import { defineWordParts } from '../../parts/word/define.js';
import { defineLateParts } from '../../words/late-parts.js';
import {
  type WordClueElement,
  type WordEndingElement,
  type WordFieldElement,
  WordGameElement,
  type WordMessageElement,
  type WordProgressElement,
  type WordTilesElement,
} from './element.js';

// A page has written the parts itself, and may use any of them as soon as this has run.
defineWordParts();
defineLateParts();
define('word-game', WordGameElement);

export { WordGameElement };

declare global {
  interface HTMLElementTagNameMap {
    'word-game': WordGameElement;
    'word-clue': WordClueElement;
    'word-ending': WordEndingElement;
    'word-field': WordFieldElement;
    'word-message': WordMessageElement;
    'word-progress': WordProgressElement;
    'word-tiles': WordTilesElement;
  }
}
