const WORD = /\p{L}+(?:-\p{L}+)*/gu;
/** First and last elements of compounds that are seldom the first or last syllables of a longer word. */
const COMPOUND_HEADS =
  /^(?:self|well|non|half|part|full|long|short|high|low|cross|one|two|three|four|five|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)$/;
const COMPOUND_TAILS =
  /^(?:based|related|free|term|time|known|old|up|off|out|specific|scale|level|year|month|day|party|owned|threatening)$/;

/** Decides, from the other words of a document, whether a hyphen at the end of a line belongs to its word. */
export class HyphenResolver {
  private readonly words = new Set<string>();

  /** `lines` are in reading order. */
  constructor(lines: string[]) {
    const text = lines.join('\n').normalize('NFKC').toLowerCase();
    for (const { 0: word, index } of text.matchAll(WORD)) {
      const isFragment = text.startsWith('-\n', index + word.length) || text.endsWith('-\n', index);
      if (!isFragment) this.words.add(word);
    }
  }

  /** Returns what replaces the hyphen and the line break between the words `before` and `after`. */
  resolveBreak(before: string, after: string): '' | '-' | '- ' {
    const head = before.normalize('NFKC').toLowerCase().match(WORD)?.at(-1) ?? '';
    const tail = /^\p{L}*/u.exec(after.normalize('NFKC').toLowerCase())?.[0] ?? '';
    if (!tail || !/\p{L}$/u.test(before) || /:\/\/|www\.|@/.test(before)) return '-';
    if (this.words.has(`${head}-${tail}`)) return '-';
    if (this.words.has(head + tail)) return '';
    if (after === 'and' || after === 'or') return '- ';
    const isCaseChange = /^\p{Lu}/u.test(after) !== /\p{Lu}$/u.test(before);
    const isWord = (word: string) => word.length > 3 && this.words.has(word);
    const isCompound =
      head.includes('-') ||
      after.startsWith(`${tail}-`) ||
      COMPOUND_HEADS.test(head) ||
      COMPOUND_TAILS.test(tail) ||
      (isWord(head) && isWord(tail));
    return isCaseChange || isCompound || head.length === 1 ? '-' : '';
  }
}
