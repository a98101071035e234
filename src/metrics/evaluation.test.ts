import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hasShared, sharedPath } from '../testing/shared.ts';
import { evaluateOutputs } from './evaluation.ts';
import { parseExamples, parseOutputs } from './examples.ts';

it('computes edit statistics independently of case and spacing', () => {
  const examples = parseExamples('We left prior to noon.\tWe left early.\nIt was cold.\tIt was cold.', 'set');
  expect(evaluateOutputs(examples, ['We left before noon.', 'it was cold .'])).toMatchObject({
    sentences: 2,
    editDistance: 1,
    unedited: 0.5,
    lengthKept: 7 / 8,
    sentenceLength: 3.5,
    sourceSentenceLength: 4,
  });
});

describe.skipIf(!hasShared)('on the outputs of published systems', () => {
  // SARI and BLEU are from EASSE, and NIST from mteval-v13a.
  it.each([
    ['asset', 'unchanged', { sari: 20.73, bleu: 92.81 }],
    ['asset', 'pbmt-r', { sari: 34.64, bleu: 79.39, nist: 12.9069 }],
    ['asset', 'sbmt-sari', { sari: 37.11, bleu: 70.45 }],
    ['asset', 'access', { sari: 40.13, bleu: 75.99 }],
    ['asset', 'muss', { sari: 44.51, bleu: 75.37 }],
    ['asset', 'gpt-3.5', { sari: 47.82, bleu: 64.18 }],
    ['turk', 'unchanged', { sari: 26.29 }],
    ['turk', 'pbmt-r', { sari: 38.04 }],
    ['turk', 'sbmt-sari', { sari: 39.56 }],
    ['turk', 'access', { sari: 41.38 }],
    ['turk', 'muss', { sari: 42.13 }],
    ['turk', 'gpt-3.5', { sari: 41.23 }],
    ['pwkp', 'unchanged', { sari: 22.27, bleu: 49.85, editDistance: 0, unedited: 1 }],
    ['pwkp', 'reference', { sari: 100, bleu: 100, editDistance: 12.26, unedited: 0.03 }],
    ['pwkp', 'zhu', { sari: 39.02, bleu: 37.69, nist: 6.213, editDistance: 7.95, unedited: 0.02 }],
    ['pwkp', 'qg-ilp', { sari: 35.24, bleu: 41.76, editDistance: 8.66, unedited: 0.23 }],
    ['pwkp', 'pbmt-r', { sari: 35.49, bleu: 46.31, editDistance: 2.4, unedited: 0.14 }],
  ])('scores %s, %s as %j', (set, system, expected) => {
    const read = (path) => readFileSync(sharedPath(path), 'utf8');
    const examples = parseExamples(read(`corpora/eval/${set}.test.tsv`), set);
    const file = `reference/outputs/${set === 'pwkp' ? set : 'asset'}/${system}.txt`;
    const outputs =
      {
        unchanged: examples.map(({ source }) => source),
        reference: examples.map(({ references }) => references[0]),
      }[system] ?? parseOutputs(read(file), file, examples.length);
    const result = evaluateOutputs(examples, outputs);
    for (const [name, value] of Object.entries(expected)) expect(result[name], name).toBeCloseTo(value, 2);
  });
});

it('gives the same scores for composed and decomposed accents', () => {
  const [source, output] = ['Zoë purchased a naïve café résumé.', 'Zoë bought a naïve café résumé.'];
  const examples = [{ source, references: [output] }];
  expect(evaluateOutputs(examples, [output.normalize('NFD')])).toEqual(evaluateOutputs(examples, [output]));
});
