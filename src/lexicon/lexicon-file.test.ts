import { expect, it } from 'vitest';
import { packContainer } from '../models/container.ts';
import { parseRule } from '../training/lexicon/parse-rule.ts';
import { openLexicon, packLexicon } from './lexicon-file.ts';
import { createMemoryStore } from './lexicon.ts';

const ruleLines = ['purchase/n = buy', 'prior to = before', 'prior notice = warning'];
const lexicon = {
  rules: ruleLines.map((line) => parseRule(line, new Map())),
  terms: ['purchase order'],
  nouns: new Map([
    ['purchase', 'action'],
    ['café', 'place'],
  ]),
  easyWords: new Set(['buy', 'café']),
};

it('matches the in-memory store', () => {
  const [packed, inMemory] = [openLexicon(packLexicon(lexicon)), createMemoryStore(lexicon)];
  expect(packed.terms).toEqual(lexicon.terms);
  expect([...packed.getRuleIndex('prior').keys()]).toEqual(['to', 'notice']);
  for (const word of ['purchase', 'prior', 'café', 'buy', 'zebra', '']) {
    expect(packed.getRuleIndex(word)).toEqual(inMemory.getRuleIndex(word));
    expect(packed.getNounClass(word)).toBe(inMemory.getNounClass(word));
    expect(packed.isEasy(word)).toBe(lexicon.easyWords.has(word));
  }
  expect(lexicon.rules.map((_, ruleId) => packed.getRule(ruleId))).toEqual(lexicon.rules);
});

it('rejects another layout version', () => {
  const file = packContainer({ kind: 'lexicon', facts: { heads: 'prior' }, arrays: {} });
  expect(() => openLexicon(file)).toThrow('for another version of Plainsay');
});
