// The language that the builder is in, which follows the browser's until the teacher chooses one.
import { directionOf, INTERFACE_LANGUAGES, preferredLanguage } from '../../locales/index.js';
import { shared } from '../storage/browser.js';
import { ar } from './ar.js';
import { de } from './de.js';
import { en } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { zh } from './zh.js';

export type Key = keyof typeof en;

const TEXTS: Record<keyof typeof INTERFACE_LANGUAGES, typeof en> = { en, ar, de, es, fr, zh };
const CHOICE = 'language';

let current = preferredLanguage([shared.get(CHOICE) ?? [], navigator.languages].flat());

export const language = (): string => current;

export const direction = (): 'ltr' | 'rtl' => directionOf(current);

export function chooseLanguage(code: string): void {
  current = preferredLanguage([code]);
  shared.set(CHOICE, current);
}

export const t = (key: Key, values: Readonly<Record<string, string | number>> = {}): string =>
  TEXTS[current][key].replace(/\{(\w+)\}/g, (gap, name: string) => {
    const value = values[name] ?? gap;
    if (typeof value === 'number') return new Intl.NumberFormat(`${current}-u-nu-latn`).format(value);
    // Isolated, or a Latin name would reorder the Arabic around it.
    return direction() === 'rtl' ? `\u2068${value}\u2069` : value;
  });
