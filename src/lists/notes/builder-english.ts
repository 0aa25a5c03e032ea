// Only the builder lists headings and repeats as skipped, and reads workbooks.
import { notAList } from './plain-english.js';

const TOO_LARGE = 'The workbook is too large:';

export const BUILDER_ENGLISH = {
  heading: 'It is a heading.',
  repeat: 'It is a repeat.',

  longCell: `${TOO_LARGE} a cell has over 32,767 characters. Shorten it.`,
  largeWorkbook: `${TOO_LARGE} it unpacks to over 50 MB. Save the words as a CSV file.`,
  largeSheet: `${TOO_LARGE} with {cell}, the sheet spans over 2,000,000 cells. Delete any stray cell, and save it again.`,
  emptyWorkbook: 'The workbook has no words: its sheets are empty or hidden.',
  notAWorkbook: notAList(
    'a Word document, a zip file or a damaged workbook',
    'Copy the words, and paste them here.',
  ),
};
