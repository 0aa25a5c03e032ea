import type { BoardAction } from '../../core/games/boards/actions.js';
import type { BoardGame, BoardKind } from '../../core/games/boards/game.js';
import type { Translate } from '../../locales/index.js';
import type { BoardMedia } from './media.js';

/** A game with a board, as its views see it. */
export interface BoardPlay<Kind extends BoardKind = BoardKind> {
  readonly t: Translate;
  readonly game: BoardGame<Kind>;
  readonly board: Kind['Board'];
  readonly media: BoardMedia;
  /** Moves the focus to what is marked `data-focus`, once everything is drawn again. */
  refocus(): void;
  dispatch(action: BoardAction<Kind>): void;
}
