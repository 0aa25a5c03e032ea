import type { ReactiveElement } from 'lit';
import type { Translate } from './base-element.js';
import type { EventName } from './events.js';
import type { Saves } from './saves.js';

/** What an element lends to the game that it runs. Once the game is replaced, none of it has any effect. */
export interface GameContext<Settings, Data> {
  readonly host: Pick<ReactiveElement, 'isConnected' | 'requestUpdate'>;
  readonly seed: number;
  readonly saves: Saves<Data>;
  readonly t: Translate;
  /** The latest settings. Those that define the game don't change during its life. */
  settings(): Settings;
  /** The page's language tag. */
  lang(): string;
  /** False while there is an error, and once the game is replaced. */
  isLive(): boolean;
  emit(type: EventName, detail?: object): void;
  announce(...sentences: (string | false | undefined)[]): void;
  wait(work: Promise<unknown>): void;
  fail(error: unknown): void;
}

/** The life of one set of defining settings. */
export interface RunningGame {
  /** Starts, or carries on after a `suspend`, an error or a changed setting. */
  resume(): void;
  /** Lets go of timers, listeners and downloads. */
  suspend(): void;
}
