import { ContextProvider } from '@lit/context';
import type { PropertyDeclarations, PropertyValues } from 'lit';
import type { GameDefinition } from '../../core/games/definition.js';
import type { WordTypes } from '../../core/games/word/definition.js';
import { shownRound, type WordGame } from '../../core/games/word/game.js';
import { FIGURE_SETTINGS, type FigureName } from '../../core/games/word/part-settings.js';
import { isOfTest, isTesting } from '../../core/games/word/modes/index.js';
import { countsOf } from '../../core/games/word/round.js';
import type { Inputs } from '../../core/settings.js';
import { meltFrosty as messages } from '../../locales/en/games/words.js';
import { propertiesOf } from '../base/settings.js';
import { figureContext, type Steps } from '../parts/frosty-seven/context.js';
import { FIGURE_MESSAGES, figureFor, type Wording, WORDINGS } from '../parts/frosty-seven/figures/index.js';
import { PLAIN_SIGNS, type Voice } from '../parts/word/narration.js';
import { BaseWordGame } from './element.js';

const PLAIN_WORDING: Omit<Wording, 'descriptions'> = { goal: 'plainGoal', won: 'plainWon' };

/** A figure's own words for the goal, a win and a miss. With no figure, they name no character. */
export function voiceOf(figure?: FigureName): Voice {
  const { signs = PLAIN_SIGNS, goal, won, miss, rewording } = figure ? WORDINGS[figure] : PLAIN_WORDING;
  return {
    signs,
    goal,
    rewording,
    opensWithGoal: true,
    verdict(t, { status }, answer) {
      if (status === 'won') return t(won);
      return answer?.result === 'miss' && !!miss && t(miss);
    },
    counts: (t, round) => [t('wrongGuesses', { count: countsOf(round).misses, total: round.maxMisses })],
  };
}

export function stepsOf(game: WordGame): Steps {
  const round = shownRound(game);
  const steps = round?.maxMisses ?? game.settings.maxMisses;
  // A test has no verdict to show, and a word that has been put right is no loss to dwell on.
  if (isOfTest(game) || round?.correction?.step === 'done')
    return { step: 0, steps, happy: !isTesting(game) };
  const misses = round ? countsOf(round).misses : 0;
  return { step: round?.status === 'lost' ? steps : misses, steps, happy: round?.status === 'won' };
}

// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges the setting into the class
export interface FigureGame extends Inputs<typeof FIGURE_SETTINGS> {}

/** A word game whose misses are shown by the `<frosty-seven>` tags inside it. */
export abstract class FigureGame extends BaseWordGame {
  static override properties: PropertyDeclarations = propertiesOf(FIGURE_SETTINGS);

  readonly #figureProvider = new ContextProvider(this, { context: figureContext });

  constructor(definition: GameDefinition<WordTypes>) {
    super(definition, { ...messages, ...FIGURE_MESSAGES });
  }

  /** The figure that is shown for `wanted`, which is the game's own unless a part has another. */
  protected figureOf(game: WordGame, wanted = game.settings.figure ?? 'frosty'): FigureName | undefined {
    return wanted === 'none' ? undefined : figureFor(wanted, this.files).name;
  }

  protected override update(changed: PropertyValues): void {
    const { game } = this.session;
    this.#figureProvider.setValue({
      steps: stepsOf(game),
      figure: this.figureOf(game),
      t: this.language.t,
      files: this.files,
      onNewFigure: () => this.requestUpdate(),
    });
    super.update(changed);
  }
}
