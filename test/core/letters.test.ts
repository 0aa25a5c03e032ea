import { expect } from '@open-wc/testing';
import { charactersFrom } from '../../src/core/text/alphabets.js';
import { graphemes } from '../../src/core/text/letters.js';

describe('graphemes', () => {
  it('splits as the browser does, on both sides of its shortcut for text with no combining marks', () => {
    const segmenter = new Intl.Segmenter();
    for (const character of charactersFrom(0, 0x500)) {
      const text = `a${character}${character}b`;
      expect(graphemes(text)).to.eql([...segmenter.segment(text)].map(({ segment }) => segment));
    }
  });
});
