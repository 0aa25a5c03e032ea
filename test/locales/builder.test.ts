import { expect } from '@open-wc/testing';
import { ar } from '../../src/builder/locales/ar.js';
import { de } from '../../src/builder/locales/de.js';
import { en } from '../../src/builder/locales/en.js';
import { es } from '../../src/builder/locales/es.js';
import { fr } from '../../src/builder/locales/fr.js';
import { zh } from '../../src/builder/locales/zh.js';

const placeholdersOf = (texts) =>
  Object.entries(texts)
    .map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()])
    .sort();

for (const [language, texts] of Object.entries({ ar, de, es, fr, zh })) {
  it(`the builder has every text in ${language}, with the same placeholders`, () => {
    expect(placeholdersOf(texts)).to.eql(placeholdersOf(en));
    expect(
      Object.keys(en).filter(
        (key) => en[key].length > 30 && texts[key] === en[key] && !key.endsWith('Detail'),
      ),
    ).to.eql([]);
  });
}
