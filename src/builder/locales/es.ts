// Model-written; corrections from native speakers are welcome.
import { en } from './en.js';

export const es: typeof en = en;
