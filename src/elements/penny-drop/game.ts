import { hash } from '../../core/random.js';
import {
  DEFAULT_PENNIES,
  endsTurn,
  type Game,
  isFace,
  newGame,
  PASS,
  play,
  positionOf,
  type Seat,
  seededRoll,
  type Strategy,
} from '../../core/penny/rules.js';
import { PENNY_RULES } from '../../core/penny/settings.js';
import { ROLLS_AGAIN } from '../../core/penny/strategies.js';
import { badSetting, type Rule, type Settings } from '../../core/settings.js';
import type { GameContext, RunningGame } from '../common/game.js';
import type * as Coach from './coach.js';
import { rollOffSentences, stepSentences } from './narration.js';

const DICE_EXPECTED = 'a function that returns a whole number from 1 to 6';

const dice: Rule<() => unknown> = {
  expected: DICE_EXPECTED,
  read: (value) => (typeof value === 'function' ? (value as () => unknown) : undefined),
};

export const RULES = { ...PENNY_RULES, dice };

/** Version 1 of the saved form. */
export interface PennySave {
  /** Wins by name; a seat with no name goes by its number. */
  tally: [who: string | number, wins: number][];
  progress: Pick<Game, 'seats' | 'startingPennies' | 'rollOff'> & {
    fingerprint: number;
    moves: number[];
    rolls: number;
  };
}

export type PennyContext = GameContext<Settings<typeof RULES>, PennySave>;

/** What the welcome dialog asks. */
export interface Choices {
  name?: string;
  pennies?: number;
  computer?: Strategy;
}

const DEFAULT_PACE = 900;
/** Fair dice end a game long before this; loaded ones can keep computers playing for ever. */
const MAX_STEPS_AT_ONCE = 10_000;

/** Runs Penny Drop: rolls the die, plays the computers, saves and tells. */
export class PennyGame implements RunningGame {
  table: Game;
  screen: 'welcome' | 'table' | 'goodbye' = 'welcome';

  #coach?: typeof Coach;
  #timer?: number;
  #rolls = 0;
  #coachRequested = false;
  /** What has happened since a person last had to listen. */
  #news: string[] = [];
  readonly #fingerprint: number;

  constructor(readonly context: PennyContext) {
    const {
      playerName = '',
      pennies = DEFAULT_PENNIES,
      computer = 'conservative',
      players,
      seed,
    } = context.settings();
    const seats: Seat[] = players ?? [
      { name: playerName, computer: false },
      { name: '', computer },
    ];
    this.table = newGame(seats, pennies, []);
    this.#fingerprint = hash(JSON.stringify([seats, pennies, seed]));
    const { progress } = context.saves.data;
    if (progress?.fingerprint !== this.#fingerprint) return;
    this.table = progress.moves.reduce(
      play,
      newGame(progress.seats, progress.startingPennies, progress.rollOff),
    );
    this.#rolls = progress.rolls;
    this.screen = 'table';
  }

  get isPlaying(): boolean {
    return this.screen === 'table' && this.table.winner === null;
  }

  /** The coach, once it is on and loaded. The odds are known only for two players. */
  get coach(): typeof Coach | undefined {
    return this.context.settings().coach && this.table.seats.length === 2 ? this.#coach : undefined;
  }

  /** The strategy of the computer whose turn it is. */
  get computer(): Strategy | false {
    return this.isPlaying && (this.table.seats[this.table.current]?.computer ?? false);
  }

  nameOf(index: number): string {
    const { seats } = this.table;
    const seat = seats[index];
    if (!seat || seat.name) return seat?.name ?? '';
    if (!seat.computer) return this.context.t('defaultName');
    const computers = seats.flatMap(({ computer }, place) => (computer ? [place] : []));
    return this.context.t('computer') + (computers.length > 1 ? ` ${computers.indexOf(index) + 1}` : '');
  }

  winsOf(index: number): number {
    return new Map(this.context.saves.data.tally).get(this.table.seats[index]?.name || index) ?? 0;
  }

  resume(): void {
    if (this.context.settings().coach && !this.#coachRequested) {
      this.#coachRequested = true;
      // A game without its coach is still a game.
      this.context.wait(import('./coach.js').then((coach) => (this.#coach = coach), Boolean));
    }
    if (this.#timer === undefined || this.context.settings().pace === 0) this.#continue();
  }

  suspend(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** Deals the pennies and plays the roll-off. */
  start({ name, pennies = this.table.startingPennies, computer }: Choices = {}): void {
    this.suspend();
    const person = this.table.seats.findIndex((seat) => !seat.computer);
    const seats = this.table.seats.map((seat, index) => ({
      name: index === person && name !== undefined ? name.trim() : seat.name,
      computer: seat.computer && (computer ?? seat.computer),
    }));
    const rollOff: number[] = [];
    for (let face; rollOff.length < seats.length; rollOff.push(face)) if (!(face = this.#roll())) return;
    this.table = newGame(seats, pennies, rollOff);
    this.show('table');
    this.#tell(rollOffSentences(this));
    this.context.emit('game-start');
    this.#continue();
  }

  show(screen: PennyGame['screen']): void {
    this.suspend();
    this.screen = screen;
    this.#news = [];
    this.#save();
  }

  /** Moves for the person whose turn it is, if that is allowed. */
  act(choice: 'roll' | 'pass'): boolean {
    if (!this.isPlaying || this.computer) return false;
    this.#news = [];
    const moved = this.#move(choice === 'roll');
    if (moved) this.#continue();
    return moved;
  }

  /** Plays the computers' turns without pauses. */
  hurry(): void {
    this.suspend();
    for (let steps = 0; this.computer && this.context.isLive(); steps++) {
      if (steps === MAX_STEPS_AT_ONCE)
        return this.context.fail(badSetting('dice', 'fair enough to end a game'));
      this.#computerStep();
    }
  }

  #continue(): void {
    const { host, settings, isLive } = this.context;
    const { pace = DEFAULT_PACE } = settings();
    this.suspend();
    if (!pace) return this.hurry();
    if (!this.computer || !host.isConnected) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (!isLive()) return;
      this.#news = [];
      this.#computerStep();
      this.#continue();
    }, pace);
  }

  #computerStep(): void {
    const { computer, table } = this;
    if (computer) this.#move(table.mustRoll || ROLLS_AGAIN[computer](...positionOf(table)));
  }

  /** Gives nothing, and shows an error, if the page's own die fails. */
  #roll(): number | undefined {
    const { seed, settings, fail } = this.context;
    const { dice: ownDie } = settings();
    let face;
    try {
      face = ownDie ? ownDie() : seededRoll(seed, this.#rolls++);
      if (isFace(face)) return face;
    } catch (error) {
      face = error;
    }
    fail(badSetting('dice', `${DICE_EXPECTED}, not ${String(face)}`));
    return undefined;
  }

  #move(rolls: boolean): boolean {
    const move = rolls ? this.#roll() : PASS;
    const table = move === undefined ? this.table : play(this.table, move);
    const step = table.steps.at(-1);
    if (table === this.table || !step) return false;
    this.table = table;
    const { seat: player, outcome } = step;
    const { emit, saves } = this.context;
    const name = this.nameOf(player);
    if (table.winner !== null) {
      const who = table.seats[player]?.name || player;
      saves.update(({ tally }) => ({
        tally: [...new Map(tally).set(who, (new Map(tally).get(who) ?? 0) + 1)],
      }));
    }
    this.#save();
    this.#tell(stepSentences(this, step));
    if (rolls) emit('die-roll', { player, value: move, outcome });
    if (endsTurn(step)) emit('turn-end', { player, pennies: table.pennies[player] });
    if (table.winner !== null) emit('game-end', { winner: player, name });
    return true;
  }

  #tell(sentences: string[]): void {
    this.#news = [...this.#news, ...sentences].slice(-40);
    this.context.announce(...this.#news);
  }

  #save(): void {
    const { saves, host } = this.context;
    const { seats, startingPennies, rollOff, steps } = this.table;
    host.requestUpdate();
    if (!saves.isStored) return;
    const progress = {
      fingerprint: this.#fingerprint,
      seats,
      startingPennies,
      rollOff,
      moves: steps.map(({ move }) => move),
      rolls: this.#rolls,
    };
    saves.update(() => ({ progress: this.isPlaying ? progress : undefined }));
  }
}
