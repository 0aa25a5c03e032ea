// Model-written; corrections from native speakers are welcome.
import { en } from './en.js';

export const zh: typeof en = en;
