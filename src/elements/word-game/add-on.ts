import type { css, CSSResult, html, nothing, svg } from 'lit';
import type { keyed } from 'lit/directives/keyed.js';
import type { Messages } from '../../locales/index.js';
import type { button, iconButton, onEnter } from '../common/button.js';
import type { starsView } from './stars-view.js';

/** What an add-on draws with. It is handed over, so that the add-on's file needs no second copy of Lit. */
export interface Kit {
  readonly css: typeof css;
  readonly html: typeof html;
  readonly svg: typeof svg;
  readonly nothing: typeof nothing;
  readonly keyed: typeof keyed;
  readonly button: typeof button;
  readonly iconButton: typeof iconButton;
  readonly onEnter: typeof onEnter;
  readonly starsView: typeof starsView;
  /** Draws the game again. */
  readonly redraw: () => void;
  /** Does so, and moves the focus to what is marked `data-focus`. */
  readonly refocus: () => void;
}

/** A part of a game that loads only on the pages that use it. Each game that does makes its own. */
export interface AddOn {
  readonly styles?: CSSResult;
  /** The messages that only it says. Translations hold them with all the others. */
  readonly english?: Partial<Messages>;
}
