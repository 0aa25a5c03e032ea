// A page that asks for no other file needs one classic script. It is put together from the files that the bundler made.
import type { GameTag } from '../core/games/index.js';
import { languageOf } from '../core/text/language.js';

interface CodeFile {
  /** A CommonJS module. */
  readonly code: string;
  /** The files that it may require, at once or late. */
  readonly needs: readonly string[];
  /** Present if it is a translation. */
  readonly language?: string;
}

/** The games' code, by the names that its files require each other by. A game's first file is named by its tag. */
export type GameCode = Readonly<Record<string, CodeFile>>;

/** The file that registers every tag, as scripts/build/game-code.js names it. */
const EVERY_TAG = 'every-tag';

/** A page translator changes the page's `lang`. The game then finds no messages, and goes on in English. */
const NO_TRANSLATION: CodeFile = { code: 'exports.messages={}', needs: [] };

function joined(files: Iterable<[string, CodeFile]>, first: string): string {
  const modules = Array.from(files, ([name, { code }]) => `"${name}"(exports,require){${code}\n}`);
  return `(()=>{"use strict";
const modules={${modules.join()}},loaded={};
function require(name){if(!loaded[name])modules[name](loaded[name]={},require);return loaded[name]}
require("./${first}")})()`;
}

/** Every tag, in every language. */
export const wholeScript = (code: GameCode): string => joined(Object.entries(code), EVERY_TAG);

/** One game with all that it may load late, in English and the languages of these tags. */
export function scriptFor(code: GameCode, game: GameTag, langs: readonly string[]): string {
  const languages = langs.map(languageOf);
  const files = new Map<string, CodeFile>();
  const add = (name: string) => {
    if (files.has(name)) return;
    const file = code[name] as CodeFile;
    const used = !file.language || languages.includes(file.language) ? file : NO_TRANSLATION;
    files.set(name, used);
    used.needs.forEach(add);
  };
  add(`./${game}`);
  return joined(files, game);
}
