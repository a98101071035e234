import { expect, it } from 'vitest';
import { createFileModelSource } from '../../../node/model-files.ts';
import { packSynonyms } from '../../../training/baselines/word-substitution/pack-synonyms.ts';
import { DEFAULT_SETTINGS } from '../../simplifier.ts';
import { loadWordSubstitution } from './system.ts';
import { Thesaurus } from './thesaurus.ts';

const formatDataFile = (...synsets) =>
  synsets
    .map(
      (words, offset) =>
        `${offset} 00 x 0${words.length} ${words.map((word) => `${word} 0 `).join('')}000 | gloss`,
    )
    .join('\n');

const synonyms = packSynonyms({
  noun: formatDataFile(
    ['automobile', 'car', 'Ford'],
    ['automobile', 'motor_vehicle'],
    ['purchase', 'leverage'],
    ['bill', 'note'],
    ['disk', 'record'],
    ['country', 'state'],
  ),
  verb: formatDataFile(['purchase', 'buy', 'pay_for'], ['find', 'discover'], ['found', 'establish']),
  adjective: formatDataFile(['large', 'big', 'sizeable(a)']),
});

it.each([
  ['automobiles', 'NNS', ['cars', 'motor vehicles']],
  ['purchased', 'VBD', ['bought', 'paid for']],
  ['purchase', 'NN', ['leverage']],
  ['found', 'VBD', ['discovered']],
  ['found', 'VB', ['establish']],
  ['large', 'JJ', ['big', 'sizeable']],
  ['larger', 'JJR', ['bigger', 'more sizeable']],
  ['large', 'RB', []],
])('returns for %s as %s the inflected members of all its synsets', (word, tag, expected) => {
  expect(new Thesaurus(synonyms).findSynonyms(word, tag).map((words) => words.join(' '))).toEqual(expected);
});

const system = await loadWordSubstitution(async (name) =>
  name === 'synonyms' ? synonyms : createFileModelSource()(name),
);

it('ranks synonyms by the language model, and preserves names', async () => {
  const { candidates } = await system.simplify('Then Bill purchased an automobile.', DEFAULT_SETTINGS);
  expect(candidates.map(({ text }) => text)).toContain('Then Bill bought a car.');
  expect(candidates[0].text).toMatch(/^Then Bill bought/);
  expect(candidates.filter(({ text }) => !text.includes('Bill'))).toEqual([]);
});

it.each([
  ['She sold the disks.', 'She sold the records.'],
  ['Both countries agreed.', 'Both states agreed.'],
  ['Decca Records sold the disks.', 'Decca Records sold the records.'],
  ['Disks are round.', 'Records are round.'],
  ['SHE SOLD THE DISKS.', 'SHE SOLD THE RECORDS.'],
])('capitalises a synonym in “%s” only by sentence position or all-caps style', async (source, expected) => {
  const { candidates } = await system.simplify(source, DEFAULT_SETTINGS);
  expect(candidates.map(({ text }) => text)).toContain(expected);
});
