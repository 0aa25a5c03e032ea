import type { css, CSSResult, html, svg } from 'lit';
import type { MessageKey, Messages } from '../../locales/index.js';

/** Where a part is: its place, its turn in degrees, and how much it is widened and heightened. */
export type Pose = readonly [x: number, y: number, turn?: number, wide?: number, tall?: number];

/** The last of a figure's seven steps. */
export const LAST_STAGE = 7;

/** How far a figure has come. */
export interface Moment {
  /** From 0 to 1, for what changes a little with every step, however many there are. */
  readonly progress: number;
  /** The pose, from 0 to 7. */
  readonly stage: number;
  readonly happy: boolean;
}

/** What is said of a figure. */
export interface Wording {
  /** What stands for a win and for a loss in a copied result. */
  readonly signs: readonly [won: string, lost: string];
  readonly goal: MessageKey;
  readonly won: MessageKey;
  readonly miss: MessageKey;
  /** For screen readers. */
  readonly descriptions: readonly [whole: MessageKey, going: MessageKey, gone: MessageKey, saved: MessageKey];
}

export interface Figure {
  /** The messages of its wording, which load with it. */
  readonly english: Partial<Messages>;
  readonly wording: Wording;
  readonly styles: CSSResult;
  /** Draws an `<svg>` whose origin is the ground under the figure. The scenery runs on, to fill a frame of any shape. */
  draw(moment: Moment): unknown;
}

/** What a figure draws with. It is handed over, so that a figure's own file needs no second copy of Lit. */
export interface Kit {
  readonly css: typeof css;
  readonly html: typeof html;
  readonly svg: typeof svg;
  /** A drawing that glides to its pose. */
  readonly posed: (pose: Pose | undefined, drawing: unknown) => unknown;
}

export type FigureMaker = (kit: Kit) => Figure;
