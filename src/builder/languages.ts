// The languages that the menus offer, each as its code and its name.
import { ALPHABETS } from '../core/word/alphabets.js';
import { language } from './locales/index.js';

export const languageName = (code: string): string =>
  new Intl.DisplayNames(language(), { type: 'language' }).of(code) ?? code;

const menus = new Map<string, [string, string][]>();

export function wordLanguages(): [string, string][] {
  const menu =
    menus.get(language()) ??
    [...Object.keys(ALPHABETS), 'bs', 'ko', 'zh']
      .map((code): [string, string] => [code, languageName(code)])
      .sort(([, one], [, other]) => one.localeCompare(other, language()));
  menus.set(language(), menu);
  return menu;
}
