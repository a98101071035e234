import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createFileModelSource } from '../node/model-files.ts';
import { openContainer, packContainer } from '../models/container.ts';
import { hasShared, sharedPath } from '../testing/shared.ts';
import { tokenize } from '../text/tokens.ts';
import { measureAccuracy } from '../training/syntax/accuracy.ts';
import { getAncestors, readTreebank, projectivizeHeads } from '../training/syntax/treebank.ts';
import { RELATIONS, TAGS } from './labels.ts';
import { Parser } from './parser.ts';

const model = await createFileModelSource()('syntax');
const parser = new Parser(model);

const resolveConfidences = ({ getTagConfidence, getArcConfidence, ...parse }) => ({
  ...parse,
  tagConfidence: parse.tags.map((_, token) => getTagConfidence(token)),
  arcConfidence: parse.tags.map((_, token) => getArcConfidence(token)),
});

function expectTree(tokens) {
  const parse = resolveConfidences(parser.parse(tokens));
  const { tags, heads, relations, tagConfidence, arcConfidence } = parse;
  for (const list of Object.values(parse)) expect(list).toHaveLength(tokens.length);
  expect(heads.filter((head) => head < 0)).toEqual(tokens.length > 0 ? [-1] : []);
  const root = heads.indexOf(-1);
  expect(heads.filter((_, index) => index !== root && getAncestors(heads, index).at(-1) !== root)).toEqual(
    [],
  );
  expect(relations.map((relation) => relation === 'root')).toEqual(heads.map((head) => head < 0));
  expect(tags.filter((tag) => TAGS.indexOf(tag) < 1)).toEqual([]);
  expect(relations.filter((relation) => RELATIONS.indexOf(relation) < 1)).toEqual([]);
  expect([...tagConfidence, ...arcConfidence].every((value) => value >= 0 && value <= 1)).toBe(true);
  return parse;
}

describe('any input', () => {
  const word = fc.oneof(
    fc.constantFrom(...`the of and , . ( ) " ; was used which not 's Court 12 constructor`.split(' ')),
    fc.string({ unit: 'binary', maxLength: 6 }),
  );
  const tokens = fc.array(word, { maxLength: 40, size: 'max' }).map((words) => tokenize(words.join(' ')));

  it('returns one labelled projective tree, independent of earlier parses', () => {
    const property = fc.property(tokens, tokens, (first, second) => {
      const parse = expectTree(first);
      expect(projectivizeHeads(parse.heads)).toEqual(parse.heads);
      parser.parse(second);
      const reparsed = parser.parse(first);
      // Confidences are computed lazily, possibly after another parse.
      parser.parse(second);
      expect(resolveConfidences(reparsed)).toEqual(parse);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it.each([0, 1, 5000])('may be %i tokens long', (length) => {
    expectTree(tokenize('the fee , and '.repeat(length)).slice(0, length));
  });
});

describe('formal prose', () => {
  function formatRole(word, sentence) {
    const tokens = tokenize(sentence);
    const { tags, heads, relations } = parser.parse(tokens);
    const index = tokens.findIndex(({ text }) => text === word);
    return `${tags[index]} ${relations[index]} ${tokens[heads[index]]?.text ?? ''}`.trim();
  }

  it.each([
    ['treated', 'VBN acl Patients', 'Patients treated with the drug reported fewer symptoms.'],
    ['reported', 'VBD root', 'Patients treated with the drug reported fewer symptoms.'],
    ['rejected', 'VBD conj examined', 'The committee examined the proposal and rejected it.'],
    ['approved', 'VBN conj reviewed', 'The plan was reviewed and approved by the board.'],
    ['safety', 'NN conj efficacy', 'We assessed the efficacy and safety of the vaccine.'],
    ['keep', 'VB conj close', 'You may close your account, but we will keep your records.'],
    ['Built', 'VBN advcl museum', 'Built in 1790, the old mill is now a museum.'],
    ['backed', 'VBN acl mayor', 'The mayor, backed by the council, resigned in June.'],
  ])('parses "%s" as %s', (word, role, sentence) => {
    expect(formatRole(word, sentence)).toBe(role);
  });

  it('reports high confidence for an ambiguous relative clause only if the parse is correct', () => {
    const parse = parser.parse(tokenize('The bridge, which opened in 1932, carries eight lanes.'));
    const isCorrect = parse.tags[4] === 'VBD' && parse.relations[4] === 'acl:relcl';
    expect(parse.getArcConfidence(4) > 0.5).toBe(isCorrect);
  });
});

it('rejects a model trained with other features', () => {
  const { facts, ...rest } = openContainer(model, 'syntax');
  expect(() => new Parser(packContainer({ ...rest, facts: { ...facts, version: 1 } }))).toThrow(
    'another version',
  );
});

describe.skipIf(!hasShared)('accuracy', () => {
  it.each(['ewt', 'gum-open'])('meets the minimum accuracy on the %s test set', (name) => {
    const trees = readTreebank(readFileSync(sharedPath(`corpora/treebank/${name}.test.conllu`), 'utf8'));
    const accuracy = measureAccuracy(parser, trees);
    expect(accuracy.tags).toBeGreaterThan(0.94);
    expect(accuracy.uas).toBeGreaterThan(0.84);
    expect(accuracy.las).toBeGreaterThan(0.8);
    expect(accuracy.pastConfusion).toBeLessThan(0.05);
    expect(accuracy.coordination).toBeGreaterThan(0.64);
    expect(accuracy.tagCalibrationError).toBeLessThan(0.02);
    expect(accuracy.arcCalibrationError).toBeLessThan(0.04);
    expect(accuracy.confidentLas).toBeGreaterThan(0.94);
  });
});
