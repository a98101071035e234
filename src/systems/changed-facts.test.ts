import { expect, it } from 'vitest';
import { findChangedFacts } from './changed-facts.ts';

const NAMES = ['ada', 'james', 'john', 'mrs', 'smith'];
const compare = (source: string, output: string) =>
  findChangedFacts(source, output, (word) => !NAMES.includes(word));

it('flags a changed number, a lost name and a lost negation', () => {
  expect(compare('We did not pay Ada £5000.', 'We did pay £4000.')).toEqual([
    { kind: 'negation', text: 'not' },
    { kind: 'name', text: 'Ada' },
    { kind: 'number', text: '5000' },
    { kind: 'number', text: '4000' },
  ]);
});

it('reports nothing for a paraphrase that preserves them', () => {
  expect(compare("Yesterday Ada didn't purchase two.", 'Ada did not buy two. She left.')).toEqual([]);
});

it.each([
  ['He was unable to come.', 'He was able to come.', 'unable'],
  ['It is impossible.', 'It is easy.', 'impossible'],
  ['Rain is expected.', 'Rain is unlikely.', 'unlikely'],
  ['It is unsafe.', 'It is safe.', 'unsafe'],
  ['It is legal.', 'It is illegal.', 'illegal'],
  ['They disagreed.', 'They agreed.', 'disagreed'],
  ['It is non-toxic.', 'It is toxic.', 'non-toxic'],
  ['It is harmless.', 'It is harmful.', 'harmless'],
  ['One is safe and one unsafe.', 'One is safe and one safe.', 'unsafe'],
  ['He is unable to and will not.', 'He is able to and will not.', 'unable'],
])('flags the negative between “%s” and “%s”', (source, output, text) => {
  expect(compare(source, output)).toEqual([{ kind: 'negation', text }]);
});

it.each([
  ['J. Smith', 'James Smith.', ['J.', 'James']],
  ['John left.', 'James left.', ['John', 'James']],
  ['Signed: Ada', 'Signed.', ['Ada']],
])('flags a name that opens “%s”', (source, output, names) => {
  expect(compare(source, output)).toEqual(names.map((text) => ({ kind: 'name', text })));
});

it.each([
  ['He was unable to come.', 'He could not come.'],
  ['It is impossible.', 'It is not possible.'],
  ['It is unsafe.', 'It is not safe.'],
  ['It is unsafe.', 'It is dangerous.'],
  ['They informed us.', 'They formed us.'],
  ['Dear Mrs Smith,', 'Dear Mrs. Smith.'],
  ['Ask J Smith.', 'Ask J. Smith.'],
  ['Purchase it.', 'Buy it.'],
])('reports nothing between “%s” and “%s”', (source, output) => {
  expect(compare(source, output)).toEqual([]);
  expect(compare(output, source)).toEqual([]);
});

it('detects the start of a longer name even without a vocabulary', () => {
  const getChangedTexts = (source: string, output: string) =>
    findChangedFacts(source, output).map(({ text }) => text);
  expect(getChangedTexts('J. Smith', 'James Smith.')).toEqual(['J.', 'James']);
  expect(getChangedTexts('Subsequently Ada left.', 'Then Ada left.')).toEqual([]);
  expect(getChangedTexts('Residents left.', 'People left.')).toEqual([]);
});
