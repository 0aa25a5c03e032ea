import type * as en from './en.js';

/** The messages of the dice tags. */
export type PennyEnglish = typeof en.penny & typeof en.strategies & typeof en.coach & typeof en.lab;
