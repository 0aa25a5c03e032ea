// The languages that the menus offer, each as its code and its name.
import { language } from './locales/index.js';
import { WORD_LANGUAGES } from './word-languages.js';

export const languageName = (code: string): string =>
  new Intl.DisplayNames(language(), { type: 'language' }).of(code) ?? code;

const menus = new Map<string, [string, string][]>();

export function wordLanguages(): [string, string][] {
  const menu =
    menus.get(language()) ??
    WORD_LANGUAGES.map((code): [string, string] => [code, languageName(code)]).sort(([, one], [, other]) =>
      one.localeCompare(other, language()),
    );
  menus.set(language(), menu);
  return menu;
}
