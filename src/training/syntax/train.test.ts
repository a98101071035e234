import { describe, expect, it } from 'vitest';
import { Parser } from '../../syntax/parser.ts';
import { TINY_TEXT, TINY_TREEBANK, toConllu } from '../../testing/tiny-treebank.ts';
import { tokenize } from '../../text/tokens.ts';
import { measureAccuracy } from './accuracy.ts';
import { trainSyntax } from './train.ts';
import { readTreebank } from './treebank.ts';
import { buildWordTable } from './words.ts';

const trees = readTreebank(TINY_TREEBANK);
const words = buildWordTable('', TINY_TEXT);
const train = (given = trees) => trainSyntax({ trees: given, heldOut: trees, words, epochs: 20 });

describe('training on a tiny treebank', () => {
  const model = train();
  const parser = new Parser(model);

  it('learns its trees', () => {
    const { tags, las } = measureAccuracy(parser, trees);
    expect(tags).toBe(1);
    expect(las).toBeGreaterThan(0.9);
  });

  it('parses an unseen sentence', () => {
    expect(parser.parse(tokenize('A form was checked by the clerk.'))).toMatchObject({
      tags: ['DT', 'NN', 'VBD', 'VBN', 'IN', 'DT', 'NN', '.'],
      heads: [1, 3, 3, -1, 6, 6, 3, 3],
      relations: ['det', 'nsubj:pass', 'aux:pass', 'root', 'case', 'det', 'obl:agent', 'punct'],
    });
  });

  it('is deterministic', () => {
    expect(Buffer.compare(train(), model)).toBe(0);
  });

  it('rejects a tag from another scheme', () => {
    expect(() => train(readTreebank(toConllu('Go/VERB/0/root')))).toThrow('"VERB"');
  });
});

describe('measuring accuracy', () => {
  it('matches the analytically derived scores', () => {
    const gold = readTreebank(toConllu('We/PRP/2/nsubj paid/VBD/0/root and/CC/4/cc left/VBD/2/conj'));
    const parse = () => ({
      tags: ['PRP', 'VBD', 'CC', 'VBN'],
      heads: [1, -1, 1, 1],
      relations: ['nsubj', 'root', 'conj', 'conj'],
      getTagConfidence: () => 1,
      getArcConfidence: (token) => [1, 1, 0.25, 0.75][token],
    });
    expect(measureAccuracy({ parse }, gold)).toEqual({
      tags: 0.75,
      uas: 0.75,
      las: 0.75,
      pastConfusion: 0.5,
      coordination: 2 / 3,
      tagCalibrationError: 0.25,
      arcCalibrationError: 0.125,
      confidentFraction: 0.5,
      confidentLas: 1,
    });
  });
});
