// The build puts all that the builder hands out in its page, so that it works offline.
import { type GameCode, wholeScript } from '../../export/game-script.js';

export const scriptOf = (id: string): string => document.getElementById(id)?.textContent ?? '';

let code: GameCode | undefined;

export const gameCode = (): GameCode => (code ??= JSON.parse(scriptOf('games')) as GameCode);

/** For the preview. The page's policy allows this script by its hash. */
export function registerGames(): void {
  document.head.append(Object.assign(document.createElement('script'), { text: wholeScript(gameCode()) }));
}
