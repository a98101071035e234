import type { DocumentResult } from '../index.ts';
import { shiftSpan } from '../text/span.ts';
import { openInput, withFileName } from './input.ts';
import { readLineChunks, type LineChunk } from './line-chunks.ts';

/** Yields the result for each chunk of lines in `file`, with offsets into the whole input. Empty input is one chunk. */
export async function* simplifyLineStream(
  file: string,
  onResult: (result: DocumentResult) => void,
  simplifyChunk: (chunk: LineChunk) => Promise<DocumentResult>,
): AsyncGenerator<DocumentResult> {
  const chunks = readLineChunks(openInput(file));
  let offset = 0;
  for (;;) {
    const { done, value } = await withFileName(file, () => chunks.next());
    if (done && offset > 0) return;
    const chunk: LineChunk = done ? { text: '', byteCount: 0 } : value;
    const result = await simplifyChunk(chunk);
    result.sentences = result.sentences.map((sentence) => shiftSpan(sentence, offset));
    result.edits = result.edits.map((edit) => shiftSpan(edit, offset));
    onResult(result);
    yield result;
    if (done) return;
    offset += chunk.text.length;
  }
}

export async function* renderTextStream(results: AsyncIterable<DocumentResult>): AsyncGenerator<string> {
  for await (const { output } of results) yield output;
}

/** Renders `results` as one JSON `DocumentResult`. Its `sentences`, which are most of it, are not kept in memory. */
export async function* renderJsonStream(results: AsyncIterable<DocumentResult>): AsyncGenerator<string> {
  let remainder: Omit<DocumentResult, 'sentences'> | undefined;
  let separator = '';
  for await (const { sentences, ...fields } of results) {
    if (remainder) {
      remainder.output += fields.output;
      for (const edit of fields.edits) remainder.edits.push(edit);
    } else {
      remainder = fields;
      yield '{"sentences":[';
    }
    if (sentences.length === 0) continue;
    yield separator + JSON.stringify(sentences).slice(1, -1);
    separator = ',';
  }
  yield `],${JSON.stringify(remainder).slice(1)}\n`;
}
