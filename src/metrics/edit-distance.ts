import levenshtein from 'fast-levenshtein';

const CODE_UNITS = 0x10000;

/** Returns the word-level Levenshtein distance between `a` and `b`, which hold words or word ids. */
export function computeWordDistance<Word extends string | number>(
  a: readonly Word[],
  b: readonly Word[],
): number {
  // Skips the common prefix and suffix, which cost 0 and are most of a simplified sentence.
  let [prefixLength, suffixLength] = [0, 0];
  const minLength = Math.min(a.length, b.length);
  while (prefixLength < minLength && a[prefixLength] === b[prefixLength]) prefixLength++;
  while (
    prefixLength + suffixLength < minLength &&
    a[a.length - 1 - suffixLength] === b[b.length - 1 - suffixLength]
  )
    suffixLength++;
  // The library compares UTF-16 code units, so each distinct word of this pair gets one.
  const units = new Map<Word, string>();
  const encodeWords = (words: readonly Word[]) => {
    let encoded = '';
    for (const word of words.slice(prefixLength, words.length - suffixLength)) {
      let unit = units.get(word);
      if (unit === undefined) units.set(word, (unit = String.fromCharCode(units.size)));
      encoded += unit;
    }
    return encoded;
  };
  const [first, second] = [encodeWords(a), encodeWords(b)];
  if (units.size > CODE_UNITS) throw new Error(`Cannot compare more than ${CODE_UNITS} different words.`);
  return levenshtein.get(first, second);
}
