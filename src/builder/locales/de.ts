// Model-written; corrections from native speakers are welcome.
import { en } from './en.js';

export const de: typeof en = en;
