// All that `readWordList` can say: what the file readers add to a typed list's notes.
import { LINE_ADVICE, notAList, PLAIN_ENGLISH } from './plain-english.js';

const JSON_ADVICE = 'Write an array like ["snow", {"word": "ice", "clue": "Frozen water"}].';

export const LIST_ENGLISH = {
  ...PLAIN_ENGLISH,
  occlusion: 'It is an image occlusion note, which has no word to guess.',
  delimiter: `What follows the first “{text}” was taken as a clue. ${LINE_ADVICE}`,
  moreCells:
    'This row has more cells than the table has columns, so its clue may be cut short. Put quotes around a cell that holds the separator.',
  outsideTables:
    'Only the tables were read, and this list item is outside them. To play it, give it a row in a table.',
  noWordKey:
    'No key is called "word", so the first one that holds text was taken as the word. To be sure, call the keys "word" and "clue".',

  badArgument: 'A word list must be a string or a Uint8Array.',
  webPage: notAList(
    'a web page (HTML)',
    'It may be a sign-in or preview page: use the address of the file itself.',
  ),
  brokenJson: notAList('broken JSON ({cause})', JSON_ADVICE),
  otherJson: notAList('JSON without an array of words', JSON_ADVICE),
  brokenXml: notAList('broken XML', 'Export the list again.'),
  otherXml: notAList('XML, but neither KVTML nor a Moodle glossary'),
  xmlNeedsBrowser: notAList('XML, which only a browser can read'),
};
