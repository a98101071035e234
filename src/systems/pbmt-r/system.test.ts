import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { inferContext } from '../../documents/sentences/context.ts';
import { simplifySourceSentence } from '../../documents/sentences/simplify-sentence.ts';
import { createFileModelSource } from '../../node/model-files.ts';
import { packRewrites } from '../../testing/tiny-models.ts';
import { renderPieces } from '../../text/pieces.ts';
import { findSentences } from '../../text/sentences.ts';
import { DEFAULT_SETTINGS } from '../simplifier.ts';
import { loadPbmtR, MAX_SENTENCE_TOKENS } from './system.ts';

async function getCandidates(sentence, rewrites, listSize = 10) {
  const files = packRewrites(rewrites);
  const system = await loadPbmtR(async (name) => files[name]);
  return (
    await simplifySourceSentence(system, sentence, { ...DEFAULT_SETTINGS, listSize }, inferContext(sentence))
  ).candidates;
}

describe('writing an output', () => {
  it.each([
    [
      'keeps unedited text byte for byte',
      'He  said\u00a0“it’s\r\nlarge” 😀 .',
      ['large > big'],
      'He  said\u00a0“it’s\r\nbig” 😀 .',
    ],
    ['capitalises a new first word', 'Numerous people came.', ['numerous > many'], 'Many people came.'],
    [
      'keeps a lower-case sentence in lower case',
      'numerous people came.',
      ['numerous > many'],
      'many people came.',
    ],
    ['capitalises a word that comes first', 'However, they left.', ['however , they > they'], 'They left.'],
    ['lower-cases a word that is no longer first', 'Cats purr.', ['cats > the cats'], 'The cats purr.'],
    [
      'keeps the capital of a name that is no longer first',
      'Paris grew.',
      ['Paris > then Paris'],
      'Then Paris grew.',
    ],
    ['gives a new word its usual case', 'He left the capital.', ['the capital > Paris'], 'He left Paris.'],
    ['follows a text in capitals', 'DO NOT PURCHASE IT', ['purchase > buy'], 'DO NOT BUY IT'],
    ['starts a sentence after an inserted period', 'He ran, and she hid.', [', and > .'], 'He ran. She hid.'],
    [
      'joins sentences after a dropped terminator',
      'We ran! Then we hid.',
      ['! then > and then'],
      'We ran and then we hid.',
    ],
    ['attaches a clitic', 'They do not know.', ["not > n't"], "They don't know."],
    ['detaches a word that replaces a clitic', 'They don’t know.', ["n't > not"], 'They do not know.'],
    ['spaces new brackets', 'Tom, a cat, sat.', [', a cat , > ( a cat )'], 'Tom (a cat) sat.'],
    [
      'spaces new quotation marks',
      'It is termed x here.',
      ['termed x > called " x "'],
      'It is called "x" here.',
    ],
    [
      'normalises spacing after dropped quotation marks',
      'It is “odd” here.',
      ['" odd " > odd'],
      'It is odd here.',
    ],
    [
      'keeps markup',
      '**Numerous** [large](http://a.example) cats[1] sat.',
      ['numerous > many', 'large > very big'],
      '**Many** [very big](http://a.example) cats[1] sat.',
    ],
    ['drops a word inside markup', 'A **very big** cat.', ['very big > big'], 'A **big** cat.'],
    ['drops a word after markup', 'It is **big** indeed.', ['indeed . > .'], 'It is **big**.'],
    ['never edits code', 'Run `large` now.', ['`large` > big', 'large > big'], 'Run `large` now.'],
  ])('%s', async (_, sentence, rewrites, expected) => {
    expect((await getCandidates(sentence, rewrites, 1))[0].text).toBe(expected);
  });

  it('copies the unchanged words of a phrase, and reports each edit as a separate change', async () => {
    const [{ pieces, changes }] = await getCandidates('A very large old cat.', [
      'very large old cat > large old pet',
    ]);
    expect(pieces).toEqual([
      { start: 0, end: 1 },
      { start: 1, end: 6, text: '', change: 0 },
      { start: 6, end: 17 },
      { start: 17, end: 20, text: 'pet', change: 1 },
      { start: 20, end: 21 },
    ]);
    expect(changes.map(({ kind }) => kind)).toEqual(['drop', 'word']);
  });

  it('reorders words as one change, but never across markup', async () => {
    const candidates = await getCandidates('**red fat** cats', []);
    expect(candidates.map(({ text, changes }) => [text, changes.length])).toEqual([
      ['**red fat** cats', 0],
      ['**fat red** cats', 1],
    ]);
  });

  it('lists a text once, although two word sequences render to it', async () => {
    const candidates = await getCandidates(
      'cannot',
      ["cannot > ca n't", "cannot > can't", 'cannot > may not ever'],
      2,
    );
    expect(candidates.map(({ text }) => text).sort()).toEqual(["can't", 'may not ever']);
  });

  it('returns a sentence with no words unchanged, and rejects one over the token limit', async () => {
    expect(await getCandidates('<br>', [])).toMatchObject([{ text: '<br>', distance: 0 }]);
    await expect(getCandidates('a '.repeat(MAX_SENTENCE_TOKENS + 1), [])).rejects.toThrow(
      'Split this one up',
    );
  });
});

describe('the shipped model, on real documents', async () => {
  const system = await loadPbmtR(createFileModelSource());
  const directory = new URL('../../testing/fixtures/texts/', import.meta.url);
  const sentences = readdirSync(directory).flatMap((name) => {
    const text = readFileSync(new URL(name, directory), 'utf8');
    return findSentences(text).map(({ start, end }) => text.slice(start, end));
  });
  const results = await Promise.all(
    sentences.map(async (source) => ({ source, ...(await system.simplify(source, DEFAULT_SETTINGS)) })),
  );

  it('lists ten distinct texts, best first, and selects the first with the largest edit distance', () => {
    const longResults = results.filter(({ source }) => source.split(' ').length >= 6);
    expect(longResults.length).toBeGreaterThan(100);
    for (const { candidates, chosen } of longResults) {
      const [scores, distances] = ['score', 'distance'].map((key) =>
        candidates.map((candidate) => candidate[key]),
      );
      expect(new Set(candidates.map(({ text }) => text)).size).toBe(10);
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
      expect(chosen).toBe(distances.indexOf(Math.max(...distances)));
    }
  });

  it('returns pieces that render the text, cover the source once and reference their changes', () => {
    for (const { source, candidates } of results) {
      for (const { text, pieces, changes } of candidates) {
        const inOrder = pieces.toSorted((a, b) => a.start - b.start || a.end - b.end);
        const edits = pieces.filter((piece) => piece.text !== undefined);
        expect(renderPieces(source, pieces)).toBe(text);
        expect(inOrder.map(({ start, end }) => source.slice(start, end)).join('')).toBe(source);
        expect(edits.filter(({ change }) => !changes[change])).toEqual([]);
      }
    }
  });

  it('returns results independent of call order', async () => {
    const reversedResults = await Promise.all(
      sentences
        .toReversed()
        .map(async (source) => ({ source, ...(await system.simplify(source, DEFAULT_SETTINGS)) })),
    );
    expect(reversedResults.reverse()).toEqual(results);
  });
});
