import { oneOf, parsed, text } from '../settings.js';
import { splitKeys } from './alphabet.js';

/** The settings that the word games share with the letter picker. */
export const PICKER_RULES = {
  alphabet: parsed('letters, such as "abc" or "a b c ch"', (written) => {
    const keys = splitKeys(written);
    return keys.length ? keys : undefined;
  }),
  wordLang: text,
  used: oneOf(['hide', 'dim']),
  keyCase: oneOf(['upper', 'lower']),
};
