import type { NgramTable } from '../../models/tables.ts';
import {
  escapeWord,
  unescapeWord,
  splitFields,
  createFormatError,
  formatScore,
  enumerateLines,
} from './lines.ts';
import type { WordList } from './word-list.ts';

const FORMAT = 'ARPA file';

/** Parses the n-grams of an ARPA file, unigrams first. */
export function readArpa(lines: Iterable<string>, list: WordList): NgramTable[] {
  const declared: number[] = [];
  const sections: { words: number[]; probabilities: number[]; backoffs: number[] }[] = [];
  for (const [line, lineNumber] of enumerateLines(lines)) {
    const order = sections.length;
    const heading = /^\\(\d+)-grams:/.exec(line);
    if (line.startsWith('\\end\\')) break;
    if (heading) {
      if (Number(heading[1]) !== order + 1)
        throw createFormatError(FORMAT, lineNumber, `expected the ${order + 1}-grams`);
      sections.push({ words: [], probabilities: [], backoffs: [] });
    } else if (order === 0) {
      const count = /^ngram\s+\d+\s*=\s*(\d+)/.exec(line);
      if (count) declared.push(Number(count[1]));
    } else {
      const fields = splitFields(line);
      const [probability, backoff] = [Number(fields[0]), Number(fields[order + 1] ?? 0)];
      if (fields.length <= order || fields.length > order + 2 || !Number.isFinite(probability + backoff)) {
        throw createFormatError(
          FORMAT,
          lineNumber,
          `expected a score, ${order} words and perhaps a back-off`,
        );
      }
      const section = sections[order - 1];
      for (let index = 1; index <= order; index++)
        section.words.push(list.getId(unescapeWord(fields[index])));
      section.probabilities.push(probability);
      section.backoffs.push(backoff);
    }
  }
  if (declared.length === 0) throw new Error('This is not an ARPA file: it has no "ngram 1=" line.');
  const found = sections.map(({ probabilities }) => probabilities.length);
  if (found.join() !== declared.join()) {
    throw new Error(
      `The ARPA file declares ${declared.join(', ')} n-grams but holds ${found.join(', ') || 0}.`,
    );
  }
  return sections.map(({ words, probabilities, backoffs }) => ({
    words: Uint32Array.from(words),
    log10Probabilities: Float32Array.from(probabilities),
    log10Backoffs: Float32Array.from(backoffs),
  }));
}

export function* writeArpa(ngrams: readonly NgramTable[], words: readonly string[]): Generator<string> {
  yield '\\data\\';
  yield* ngrams.map((table, level) => `ngram ${level + 1}=${table.log10Probabilities.length}`);
  for (const [level, table] of ngrams.entries()) {
    const order = level + 1;
    yield* ['', `\\${order}-grams:`];
    for (const [row, probability] of table.log10Probabilities.entries()) {
      const ngram = Array.from(table.words.subarray(row * order, (row + 1) * order), (id) =>
        escapeWord(words[id]),
      );
      const backoff = order < ngrams.length ? `\t${formatScore(table.log10Backoffs[row])}` : '';
      yield `${formatScore(probability)}\t${ngram.join(' ')}${backoff}`;
    }
  }
  yield* ['', '\\end\\'];
}
