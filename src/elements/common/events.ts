import type { ErrorCode } from '../../core/errors.js';
import type { RollOutcome } from '../../core/penny/rules.js';

export interface Problem {
  code: ErrorCode;
  message: string;
}

/** An event whose detail names the tag that fired it. */
type GameEvent<Detail = unknown> = CustomEvent<Detail & { game: string }>;

interface CommonEvents {
  'game-error': GameEvent<Problem>;
}

export interface FrostySevenEvents extends CommonEvents {
  'frosty-melted': GameEvent;
}

export interface LetterPickerEvents extends CommonEvents {
  'letter-pick': CustomEvent<{ letter: string }>;
}

export interface WordGameEvents extends CommonEvents {
  'game-start': GameEvent;
  'letter-guess': GameEvent<{ letter: string; hit: boolean; display: string; misses: number }>;
  'game-end': GameEvent<{ won: boolean; word: string; guesses: number; misses: number }>;
  'list-end': GameEvent<{ won: number; total: number; results: { word: string; won: boolean }[] }>;
}

export interface PennyDropEvents extends CommonEvents {
  'game-start': GameEvent;
  'die-roll': GameEvent<{ player: number; value: number; outcome: RollOutcome }>;
  'turn-end': GameEvent<{ player: number; pennies: number }>;
  'game-end': GameEvent<{ winner: number; name: string }>;
}

type AllEvents = Omit<
  FrostySevenEvents & LetterPickerEvents & WordGameEvents & PennyDropEvents,
  'game-end'
> & {
  'game-end': WordGameEvents['game-end'] | PennyDropEvents['game-end'];
};

export type EventName = keyof AllEvents;

/** Gives `addEventListener` an element's own event types. */
export interface TypedListeners<Events> {
  <Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's own map
  interface GlobalEventHandlersEventMap extends AllEvents {}
}
