import { describe, expect, it } from 'vitest';
import { createGapFill, createMatching, GAP } from './exercises.ts';
import { applyEntryEdits, findAddedTerms, occursIn } from './glossary.ts';
import { buildSections } from './sections.ts';

const createTerm = (term, sentenceIndex = 0, isLabel = false) => ({
  id: term,
  term,
  meaning: `meaning of ${term}`,
  senses: [`meaning of ${term}`],
  firstUse: { start: 0, end: 1, sentenceIndex, isLabel },
  useCount: 1,
});
const createTerms = (count) => Array.from({ length: count }, (_, index) => createTerm(`term${index}`));
const listPractised = (entries) => entries.filter(({ isPractised }) => isPractised).map(({ term }) => term);

describe('occursIn', () => {
  it.each([
    ['rent', 'Rent is due.', true],
    ['rent', 'The current parents.', false],
    ['WHO', 'Ask who it is.', false],
    ["tenant's", 'The tenant’s key.', true],
    ['s. 21 (a)', 'See s. 21 (a) now.', true],
    ['.*', 'Anything.', false],
  ])('%s in "%s": %s', (term, sentence, expected) => {
    expect(occursIn(term, [sentence])).toBe(expected);
  });
});

describe('applyEntryEdits', () => {
  it('practises 10 terms: added ones, then one of each sentence, and labels last', () => {
    const added = findAddedTerms(['key', 'absent'], ['Bring the key.']);
    const terms = [createTerm('heading', 1, true), ...createTerms(12), createTerm('a', 2), ...added];
    const practised = listPractised(applyEntryEdits(terms, {}));
    expect(practised).toHaveLength(10);
    expect(practised).toEqual(expect.arrayContaining(['a', 'key']));
    expect(practised).not.toContain('heading');
    expect(practised).not.toContain('absent');
  });

  it('never practises an excluded term', () => {
    const edits = { term0: { isIncluded: false, isPractised: true }, term1: { isPractised: false } };
    expect(listPractised(applyEntryEdits(createTerms(3), edits))).toEqual(['term2']);
  });
});

describe('createGapFill', () => {
  it('prefers a whole sentence to a label, and blanks every use in it', () => {
    const sentences = ['Rent', 'Rent is due, and the current rent is low.'];
    expect(createGapFill(['rent', 'absent'], sentences)).toEqual([
      { sentence: `${GAP} is due, and the current ${GAP} is low.`, answers: ['rent', 'rent'] },
    ]);
  });

  it('uses a sentence once, with its answers in order and no adjacent gaps', () => {
    const sentences = ['The tenant says the sum is deemed recoverable.'];
    expect(createGapFill(['deemed', 'recoverable', 'tenant'], sentences)).toEqual([
      { sentence: `The ${GAP} says the sum is ${GAP} recoverable.`, answers: ['tenant', 'deemed'] },
    ]);
  });
});

describe('createMatching', () => {
  it.each([2, 3, 10, 30])('keys each of %i terms to its own meaning, on another row', (count) => {
    const { terms, meanings } = createMatching(createTerms(count));
    expect(terms).toHaveLength(count);
    terms.forEach(({ term, meaningIndex }, index) => {
      expect(meanings[meaningIndex]).toBe(`meaning of ${term}`);
      expect(meaningIndex).not.toBe(index);
    });
  });

  it('needs two terms with distinct meanings', () => {
    const definitions = [
      { term: 'a', meaning: 'same' },
      { term: 'b', meaning: 'Same' },
      { term: 'c', meaning: ' ' },
    ];
    expect(createMatching(definitions)).toBeUndefined();
  });
});

describe('buildSections', () => {
  const draft = {
    title: '',
    hasNameLine: false,
    hasGlossary: true,
    hasGapFill: true,
    hasMatching: true,
    hasAnswerKey: true,
  };
  const listNames = (sections) => sections.map(({ name }) => name);

  it('omits the sections that would be empty', () => {
    const { before, after } = buildSections({ draft, entries: [], sentences: [], warning: undefined });
    expect(listNames([...before, ...after])).toEqual(['note']);
  });

  it('starts a page for the exercises and for the answer key', () => {
    const { after } = buildSections({ draft, entries: applyEntryEdits(createTerms(2), {}), sentences: [] });
    expect(listNames(after.filter(({ document }) => document.blocks[0].startsPage))).toEqual([
      'exercises',
      'answers',
    ]);
  });
});
