/** Removes what depends on the program that saved a Word or PDF file, and not on what the author wrote. */
export const normalizeText = (text: string): string =>
  text
    .replace(/[\n\r\u0085\u00a0\u2007\u2028\u2029\u202f]/g, ' ')
    .replace(/[\u00ad\u200b\u2060\ufeff]|(?!\t)\p{Cc}/gu, '')
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .normalize('NFC');
