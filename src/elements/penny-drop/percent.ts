/** A share from 0 to 1, to a tenth of a percent. */
export const percent = (share: number, lang: string): string =>
  share.toLocaleString(lang, { style: 'percent', minimumFractionDigits: 1 });
