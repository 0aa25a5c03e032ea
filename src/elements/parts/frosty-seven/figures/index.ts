// Every figure: what is said of it, and where its drawing is.
import type { FigureName } from '../../../../core/games/word/part-settings.js';
import {
  balloons,
  flower,
  frosty as frostyMessages,
  hourglass,
  sandcastle,
} from '../../../../locales/en/games/figures.js';
import type { MessageKey } from '../../../../locales/index.js';
import { LateFile, type LateFiles } from '../../../base/late-files.js';
import type { Figure } from './figure.js';
import { frosty } from './frosty.js';

export const FIGURE_MESSAGES = { ...frostyMessages, ...sandcastle, ...flower, ...balloons, ...hourglass };

/** What is said of a figure. */
export interface Wording {
  /** What stands for a win and for a loss in a copied result, if not the plain signs. */
  readonly signs?: readonly [won: string, lost: string];
  readonly goal: MessageKey;
  readonly won: MessageKey;
  readonly miss?: MessageKey;
  /** Its own words for messages that the other figures share. */
  readonly rewording?: Partial<Record<MessageKey, MessageKey>>;
  /** For screen readers. */
  readonly descriptions: readonly [whole: MessageKey, going: MessageKey, gone: MessageKey, saved: MessageKey];
}

export const WORDINGS: Record<FigureName, Wording> = {
  frosty: {
    signs: ['⛄', '💧'],
    goal: 'saveFrosty',
    won: 'hero',
    miss: 'sorry',
    descriptions: ['frostyWhole', 'frostyMelting', 'frostyMelted', 'frostySaved'],
  },
  sandcastle: {
    signs: ['🏰', '🌊'],
    goal: 'castleGoal',
    won: 'castleWon',
    miss: 'castleMiss',
    descriptions: ['castleWhole', 'castleSlumping', 'castleGone', 'castleSaved'],
  },
  flower: {
    signs: ['🌸', '🍃'],
    goal: 'flowerGoal',
    won: 'flowerWon',
    miss: 'flowerMiss',
    descriptions: ['flowerWhole', 'flowerShedding', 'flowerBare', 'flowerSaved'],
  },
  balloons: {
    signs: ['🎈', '🐻'],
    goal: 'balloonsGoal',
    won: 'balloonsWon',
    miss: 'balloonsMiss',
    descriptions: ['balloonsWhole', 'balloonsPopping', 'balloonsGone', 'balloonsSaved'],
  },
  hourglass: {
    goal: 'hourglassGoal',
    won: 'hourglassWon',
    rewording: {
      hit: 'hourglassHit',
      spellHit: 'hourglassSpellHit',
      perfectWord: 'hourglassPerfect',
      solve: 'hourglassSolve',
      teamTurn: 'hourglassTeamTurn',
      teamWins: 'hourglassTeamWins',
      teamTie: 'hourglassTeamTie',
    },
    descriptions: ['hourglassFull', 'hourglassRunning', 'hourglassSpent', 'hourglassSaved'],
  },
};

const FILES = {
  sandcastle: new LateFile(async () => (await import('./sandcastle.js')).sandcastle),
  flower: new LateFile(async () => (await import('./flower.js')).flower),
  balloons: new LateFile(async () => (await import('./balloons.js')).balloons),
  hourglass: new LateFile(async () => (await import('./hourglass.js')).hourglass),
};

/** The figure to show, whose drawing may still be on its way. Frosty stands in for one whose file has failed. */
export function figureFor(wanted: FigureName, files: LateFiles): { name: FigureName; drawing?: Figure } {
  if (wanted === 'frosty' || files.hasFailed(FILES[wanted])) return { name: 'frosty', drawing: frosty };
  return { name: wanted, drawing: files.need(FILES[wanted]) };
}
