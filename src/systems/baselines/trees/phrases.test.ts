import { describe, expect, it } from 'vitest';
import { parsedWords } from '../../../testing/parsed-words.ts';
import { projectPhrases } from './phrases.ts';
import { findSplitSites } from './split-sites.ts';
import { readTokens } from './tokens.ts';

const formatBrackets = (words, phrase) =>
  phrase.children.length === 0
    ? words.keys[phrase.head]
    : `[${phrase.category} ${phrase.children.map((child) => formatBrackets(words, child)).join(' ')}]`;

const COPULA =
  'Bern/NNP/4/nsubj is/VBZ/4/cop a/DT/4/det city/NN/0/root of/IN/6/case bears/NNS/4/nmod ././4/punct';
const TWO_VERBS = `A/DT/2/det cat/NN/3/nsubj sat/VBD/0/root and/CC/5/cc ate/VBD/3/conj the/DT/7/det fish/NN/5/obj ././3/punct`;
const RELATIVE_CLAUSE = `Tom/NNP/8/nsubj ,/,/4/punct who/WP/4/nsubj likes/VBZ/1/acl:relcl old/JJ/6/amod maps/NNS/4/obj ,/,/8/punct left/VBD/0/root ././8/punct`;

describe('phrases projected from a dependency parse', () => {
  it.each([
    ['put a copula over its noun phrase', COPULA, '[S bern [VP is [NP [NP a city] [PP-of of bears]]]]'],
    [
      'join verbs under their shared subject',
      TWO_VERBS,
      '[S [NP a cat] [VP sat [VP and [VP ate [NP the fish]]]]]',
    ],
    [
      'attach both commas to a parenthetical',
      RELATIVE_CLAUSE,
      '[S [NP tom [S, , [S who [VP likes [NP old maps]]] ,]] left]',
    ],
    ['may be one word', 'Go/VB/0/root !/./1/punct', 'go'],
  ])('%s', (_, annotation, expected) => {
    const words = parsedWords(annotation);
    expect(formatBrackets(words, projectPhrases(words))).toBe(expected);
  });
});

describe('split sites', () => {
  function describeSites(annotation) {
    const words = parsedWords(annotation);
    const formatSpan = ({ start, end }) => words.keys.slice(start, end).join(' ');
    return findSplitSites(words, projectPhrases(words)).map(({ boundary, constituent, subject, body }) => [
      boundary,
      constituent,
      formatSpan(subject),
      formatSpan(body),
    ]);
  }

  it('take their subject from the main verb, or from the noun that they modify', () => {
    expect(describeSites(TWO_VERBS)).toEqual([['and', 'conj finite bare', 'a cat', 'ate the fish']]);
    expect(describeSites(RELATIVE_CLAUSE)).toEqual([
      ['who', 'acl:relcl finite bare', 'tom', 'likes old maps'],
    ]);
  });

  it.each([
    [
      'See/VB/0/root maps/NNS/1/obj from/IN/4/case which/WDT/6/obl we/PRP/6/nsubj learn/VBP/1/parataxis ././1/punct',
    ],
    [
      'Note/VB/0/root signs/NNS/1/obj that/IN/5/mark it/PRP/5/nsubj rains/VBZ/2/acl here/RB/5/advmod ././1/punct',
    ],
    [
      'As/IN/3/mark you/PRP/3/nsubj know/VBP/0/root we/PRP/5/nsubj left/VBD/3/parataxis town/NN/5/obj ././3/punct',
    ],
  ])('never produce an incomplete clause, as in %s', (annotation) =>
    expect(describeSites(annotation)).toEqual([]),
  );

  it('exclude questions and clauses with an object gap', () => {
    expect(describeSites(TWO_VERBS.replace('././', '?/./'))).toEqual([]);
    expect(
      describeSites(
        `See/VB/0/root maps/NNS/1/obj which/WDT/5/obj Tom/NNP/5/nsubj drew/VBD/2/acl:relcl today/NN/5/obl ././1/punct`,
      ),
    ).toEqual([]);
  });
});

it('reads treebank escapes and loose clitics as single tokens', () => {
  const text = "Ann 's -LRB- `` cat '' -RRB-";
  const tokens = readTokens(text);
  expect(tokens.map(({ key }) => key)).toEqual(['ann', "'s", '(', '"', 'cat', '"', ')']);
  expect(tokens.map(({ start, end }) => text.slice(start, end))).toEqual(text.split(' '));
});
