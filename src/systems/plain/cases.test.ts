import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { shippedPlain } from '../../testing/plain.ts';
import { findSentences } from '../../text/sentences.ts';
import { parseText } from '../../documents/markdown/parse.ts';
import { simplifyDocument } from '../../engine/simplify-document.ts';
import { DEFAULT_SETTINGS } from '../simplifier.ts';

const fixture = (name) => readFileSync(new URL(`../../testing/fixtures/${name}`, import.meta.url), 'utf8');
const simplify = async (text) =>
  (await simplifyDocument(shippedPlain, parseText(text), { settings: DEFAULT_SETTINGS })).output;
const cases = await Promise.all(
  (fixture('cases.jsonl') + fixture('faults.jsonl'))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map(async (example) => ({ ...example, output: await simplify(example.text) })),
);

const normalizeWords = (text) =>
  ` ${text.toLowerCase().replace(/[^\p{L}\p{N}'’-]/gu, (mark) => (mark === '.' ? ' . ' : ' '))} `.replace(
    / +/g,
    ' ',
  );
const containsPhrase = (text, phrase) => normalizeWords(text).includes(normalizeWords(phrase));

describe('the cases, at the default level', () => {
  it.each(cases)('$kind: $text', ({ text, output, keep = [], never = [], unchanged, sentences }) => {
    expect(
      keep.filter((phrase) => !output.includes(phrase)),
      output,
    ).toEqual([]);
    expect(
      never.filter((phrase) => containsPhrase(output, phrase)),
      output,
    ).toEqual([]);
    if (unchanged) expect(output).toBe(text);
    if (sentences) expect(findSentences(text)).toHaveLength(sentences);
  });

  it('replace at least 90% of the hard words', () => {
    const hard = cases.flatMap(({ gone = [], output }) => gone.map((word) => ({ word, output })));
    const left = hard.filter(({ word, output }) => containsPhrase(output, word));
    expect(left.length / hard.length, left.map(({ word }) => word).join(', ')).toBeLessThanOrEqual(0.1);
  });

  it('split at least 80% of the long sentences', () => {
    const long = cases.filter(({ split }) => split);
    expect(
      long.filter(({ output }) => findSentences(output).length > 1).length / long.length,
    ).toBeGreaterThanOrEqual(0.8);
  });
});

describe('whole documents', () => {
  it('that are already simple come back unchanged', async () => {
    const text = fixture('texts/already-simple.txt');
    expect(await simplify(text)).toBe(text);
  });

  it('give the same result with Windows line ends', async () => {
    const text = fixture('texts/benefits-letter.txt');
    expect(await simplify(text)).not.toBe(text);
    expect(await simplify(text.replaceAll('\n', '\r\n'))).toBe(
      (await simplify(text)).replaceAll('\n', '\r\n'),
    );
  });
});
