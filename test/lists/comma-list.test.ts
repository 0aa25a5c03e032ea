import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { readCommaList } from '../../src/lists/comma-list.js';
import { readWordList } from '../../src/lists/index.js';
import { holds } from '../support/common.js';

describe('a line of plain words', () => {
  it('is read without the other readers', () => {
    expect(readCommaList(' a, polar bear, A, año ')).to.eql([
      { word: 'a' },
      { word: 'polar bear' },
      { word: 'año' },
    ]);
    for (const other of ['cat', 'cat,dog', 'cat, dog - barks', 'cat, dog\nox, elk', '1. cat, 2. dog'])
      expect(readCommaList(other)).to.equal(undefined);
  });

  it('gives just what the other readers would', async () => {
    // Words that those readers could take for headers, titles, languages or markers.
    const loaded = fc.constantFrom(
      ...'Word,word,Clue,Words,Spanish,English,en,Week one,Spelling words,iv,I,x,sep,Image,t-shirt,it’s,İz,词语,一,الكلمة,html,noun'.split(
        ',',
      ),
    );
    const letters = fc.stringMatching(/^[a-zA-Zé雪ы' -]{1,9}$/);
    await holds(
      fc.asyncProperty(
        fc.array(fc.oneof(loaded, loaded, letters), { minLength: 2, maxLength: 6 }),
        fc.constantFrom('en', 'tr'),
        async (words, lang) => {
          const text = words.join(', ');
          const entries = readCommaList(text, lang);
          if (entries) expect(await readWordList(text, { lang })).to.eql({ entries, skipped: [] });
        },
      ),
      2000,
    );
  });
});
