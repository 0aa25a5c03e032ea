import { type CodedError, codedError } from '../core/errors.js';
import { badSetting } from '../core/settings.js';
import type { WordList } from './collect.js';
import { fetchBytes } from './fetch.js';
import { read } from './read.js';

interface Load {
  list: Promise<WordList>;
  request: AbortController;
  users: number;
}

const loads = new Map<string, Load>();

function resolve(src: string): URL {
  try {
    return new URL(src, document.baseURI);
  } catch {
    throw badSetting('src', 'the address of a list file');
  }
}

/** Fetches and reads a list, once for all the games that use it. `signal` says when this game no longer does. */
function loadList(src: string, lang: string, signal: AbortSignal): Promise<WordList> {
  signal.throwIfAborted();
  const url = resolve(src);
  const key = `${lang} ${url.href}`;
  const forget = () => loads.get(key) === load && loads.delete(key);
  const start = (request = new AbortController()): Load => {
    const list = fetchBytes(url, request).then((bytes) => read(bytes, { name: url.pathname, lang }));
    list.catch(forget);
    return { list, request, users: 0 };
  };
  const load = loads.get(key) ?? start();
  loads.set(key, load);
  load.users++;
  signal.addEventListener('abort', () => {
    if (--load.users) return;
    forget();
    load.request.abort();
  });
  return load.list;
}

/** Reads a game's `words`, else its `src`. An error names the setting. */
export async function loadSetting(
  words: string | undefined,
  src: string | undefined,
  lang: string,
  signal: AbortSignal,
): Promise<WordList> {
  try {
    return await (words ? read(words, { lang }) : loadList(src ?? '', lang, signal));
  } catch (error) {
    const { code, message } = error as CodedError;
    throw code === 'bad-setting' ? error : codedError(code, `"${words ? 'words' : 'src'}": ${message}`);
  }
}
