import { property } from 'lit/decorators.js';
import type { Mode } from '../../core/word/deck.js';
import type { Entry } from '../../core/word/entries.js';
import type { Puzzle } from '../../share/puzzle-settings.js';
import { isAbsent } from '../../core/settings.js';
import { numeric } from '../common/converters.js';
import { GameElement } from '../common/game-element.js';
import type { WordGame } from './game.js';
import type { WordSave } from './saved.js';
import { RULES } from './source.js';

/** The word games' settings. */
export abstract class WordGameProperties extends GameElement<typeof RULES, WordSave, WordGame> {
  /** One secret word or phrase. */
  @property() word?: string;

  /** The clue for `word`. */
  @property() clue?: string;

  /** A typed list. The property also takes an array of strings or `{word, clue}`. */
  @property() words?: string | readonly (string | Entry)[];

  /** The URL of a list file. */
  @property() src?: string;

  /** `endless` (the default), `list`, `daily` or `friend`. */
  @property() mode?: Mode;

  /** `shuffle` (the default) or `given`. */
  @property() order?: 'shuffle' | 'given';

  /** In `daily` mode with `order="given"`, the first word's day, as YYYY-MM-DD. */
  @property({ attribute: 'start-date' }) startDate?: string;

  /** The miss that loses, 1 to 20. By default, 7. */
  @property({ attribute: 'max-misses', converter: numeric }) maxMisses?: number;

  /** What stands for a hidden letter. By default `*`, and `?` on `<hang-man>`. */
  @property() mask?: string;

  /** `picker` or `text`. By default `picker`, and `text` on `<hang-man>`. */
  @property() input?: 'picker' | 'text';

  /** What a picked letter does: `hide` (the default) or `dim`. */
  @property() used?: 'hide' | 'dim';

  /** How the keys look: `upper` (the default) or `lower`. */
  @property({ attribute: 'key-case' }) keyCase?: 'upper' | 'lower';

  /** The language of the words. By default the list's own, else `lang`. */
  @property({ attribute: 'word-lang' }) wordLang?: string;

  /** The keys. With spaces between them, they may be digraphs. */
  @property() alphabet?: string;

  /** `fold` (the default): E also finds é. `strict`: each of the language's accented letters has a key. */
  @property() accents?: 'fold' | 'strict';

  /** Adds a button that says the word aloud, where the device has a voice for it. */
  @property({ type: Boolean }) speak?: boolean;

  /** Makes a link for a friend's secret. When it is set, the secret-word dialog offers to copy one. */
  @property({ attribute: false }) challengeLink?: (entry: Entry) => Promise<string>;

  protected override readonly rules = RULES;

  protected override fromPuzzle(puzzle: Puzzle) {
    if (puzzle.game === 'penny-drop') return undefined;
    const hasOwnWords = ![this.word, this.words, this.src].every(isAbsent);
    return hasOwnWords ? { ...puzzle, word: undefined, clue: undefined, words: undefined } : puzzle;
  }
}
