import { tidy } from '../core/word/letters.js';

// Lower case and without accents, in the shipped languages.
const WORD =
  /^((word|term|vocab|vocabulary|spelling|phrase|answer|concept|front|palabra|termino|vocabulario|respuesta|mot|terme|vocabulaire|reponse)s?|wort(er)?|begriffe?|vokabeln?|antwort|[单生]?词[语汇]?|术语|答案|(ال)?(كلمة|كلمات|مصطلح|مفردات|جواب|اجابة))$/;
const CLUE =
  /^((clue|hint|definition|meaning|description|translation|question|back|pista|pregunta|significado|definicion|descripcion|traduccion|indice|sens|signification|traduction|tipp)(e?s)?|hinweise?|fragen?|bedeutung|beschreibung|erklarung|ubersetzung|提示|线索|释义|定义|解释|意思|问题|(ال)?(تلميح|دليل|تعريف|معنى|وصف|سوال))$/;

const plain = (cell: string) =>
  tidy(cell.slice(0, 60))
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}|\(.*\)/gu, '')
    .replace(/\P{L}+/gu, ' ')
    .trim();

/** Finds the column with such a name; `loosely`, also one that ends in it, like "Spelling word". */
function column(name: RegExp, cells: readonly string[], loosely: boolean): number {
  const names = cells.map(plain);
  const exact = names.findIndex((cell) => name.test(cell));
  return exact < 0 && loosely ? names.findIndex((cell) => name.test(cell.replace(/^\S{3,} /, ''))) : exact;
}

/** The columns that a header row names; -1 for one that it doesn't. */
export const namedColumns = (cells: readonly string[], loosely = false) => ({
  word: column(WORD, cells, loosely),
  clue: column(CLUE, cells, loosely),
});

export function namesBothColumns(cells: readonly string[]): boolean {
  const { word, clue } = namedColumns(cells, true);
  return word >= 0 && clue >= 0;
}
