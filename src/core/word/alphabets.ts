/**
 * Each language's letters in its own order; `a-z` is a range. Letters after the space fold to another
 * key unless accents are strict.
 *
 * The letters are the exemplar characters of Unicode CLDR 48 (https://cldr.unicode.org, Unicode License v3).
 * They are split here as each language's collator splits them, because browsers lack some collators.
 */
export const ALPHABETS: Record<string, string> = {
  en: 'a-z',
  af: 'a-z áâéèêëîïôöû',
  az: 'abcçdeəfgğhxıijkql-oöprsştuüvyz',
  ca: 'a-z àçéèíïóòúü',
  cs: 'abcčd-rřsšt-zž áďéěíňóťúůý',
  da: 'a-zæøå',
  de: 'aäb-oöp-sßtuüv-z',
  eo: 'abcĉd-gĝhĥijĵk-prsŝtuŭvz',
  es: 'a-nño-z áéíóúü',
  et: 'a-sšzžt-wõäöüxy',
  fi: 'a-zåäö šž',
  fil: 'a-nño-z',
  fr: 'a-z àâæçéèêëîïôœùûüÿ',
  gl: 'a-nño-z áéíïóúü',
  hr: 'abcčćdđe-prsštuvzž',
  hu: 'a-oöpr-uüvyz áéíóőúű',
  is: 'aábdðeéf-iíj-oópr-uúvxyýþæö',
  it: 'a-z àéèìòù',
  lt: 'abcčd-prsštuvzž ąęėįyųū',
  lv: 'aābcčdeēfgģhiījkķlļmnņoprsštuūvzž',
  mt: 'abċdefġghħi-xżz àèìòù',
  nl: 'a-z áäéëíïóöúü',
  no: 'a-zæøå àéóòô',
  pl: 'aąbcćdeęf-lłmnńoóprsśtuwyzźż',
  pt: 'a-z áàâãçéêíóòôõú',
  ro: 'aăâb-iîj-sștțu-z',
  sk: 'aäbcčd-oôp-sšt-zž áďéíĺľňóŕťúý',
  sl: 'abcčd-prsštuvzž',
  sq: 'abcçdeëf-vxyz',
  sv: 'a-zåäö àé',
  tr: 'abcçd-gğhıi-oöprsştuüvyz',
  vi: 'aăâbcdđeêghik-oôơp-uưvxy àáãèéìíòóõùúýĩũạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹ',
  el: 'α-ρσ-ω ά-ίϊΐόύϋΰώ',
  ru: 'а-я ё',
  be: 'а-еёжзій-уўф-шы-я',
  bg: 'а-ъьюя',
  kk: 'аәбвгғдеёж-кқлмнңоөп-уұүфхһц-ыіь-я',
  mk: 'а-дѓежзѕијклљмнњо-тќу-чџш',
  mn: 'а-оөп-уүф-я ё',
  sr: 'а-дђе-ијклљмнњо-тћу-чџш',
  uk: 'а-гґдеєжзиіїй-щьюя',
  hy: 'ա-փքևօֆ',
  ka: 'ა-ჰ',
  he: 'א-יכלמנסעפצ-ת',
  ar: 'اآبت-غف-وي ءأؤإئةى',
  fa: 'آاءبپتثجچح-زژس-غفقکگلمنوهی أؤئة',
  ur: 'ابپتٹثجچحخدڈذرڑزژس-غفقکگلمنوہھءیے',
  ja: 'あいうえおかきくけこさしすせそたちつてとな-はひふへほま-もやゆよ-ろわをん がぎぐげござじずぜぞだぢづでどばぱびぴぶぷべぺぼぽ',
  hi: 'अ-ऊएऐओ-नप-रलव-ह',
  th: 'กขคฆ-ฮะาเ-ไ',
};

/** Languages written with another's letters. */
const BORROWED: Record<string, string> = { nb: 'no', nn: 'no', bs: 'hr' };

/** For each script with a short alphabet, the language whose letters serve when the words' own don't. */
export const SCRIPTS = {
  Latn: 'en',
  Grek: 'el',
  Cyrl: 'ru',
  Armn: 'hy',
  Geor: 'ka',
  Hebr: 'he',
  Arab: 'ar',
  Hira: 'ja',
};

export const codePoint = (character: string): number => character.codePointAt(0) ?? 0;

export const charactersFrom = (first: number, count: number): string[] =>
  Array.from({ length: count }, (_, offset) => String.fromCodePoint(first + offset));

export const shift = (letters: string[], by: number): string[] =>
  letters.map((letter) => String.fromCodePoint(codePoint(letter) + by));

/** A language's letters with a key of their own, and those that get one only when accents are strict. */
export function lettersOf(language: string): [own: string[], accented: string[]] {
  const [own = '', accented = ''] = (ALPHABETS[BORROWED[language] ?? language] ?? '')
    .replace(/(.)-(.)/g, (_, first: string, last: string) =>
      charactersFrom(codePoint(first), codePoint(last) - codePoint(first) + 1).join(''),
    )
    .split(' ');
  return [[...own], [...accented]];
}
