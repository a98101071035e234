import { expect, it } from 'vitest';
import { toConllu } from '../../testing/tiny-treebank.ts';
import { insertParticiplePhrases } from './augmentation.ts';
import { readTreebank } from './treebank.ts';

it('moves participle phrases before or after the subject of one statement in five', () => {
  const donor = toConllu('fees/NNS/0/root paid/VBN/1/acl in/IN/4/case May/NNP/2/obl');
  const host = toConllu('The/DT/2/det tax/NN/3/nsubj rose/VBD/0/root ././3/punct');
  const trees = readTreebank([donor, donor, ...Array(10).fill(host)].join('\n\n'));
  const changed = insertParticiplePhrases(trees).filter((tree, index) => tree !== trees[index]);
  expect(changed.map(({ tokens }) => tokens.map(({ text }) => text).join(' '))).toEqual([
    'Paid in May , the tax rose .',
    'The tax , paid in May , rose .',
  ]);
  expect(changed.map(({ heads }) => heads)).toEqual([
    [6, 2, 0, 0, 5, 6, -1, 6],
    [1, 7, 3, 1, 5, 3, 1, -1, 7],
  ]);
  expect([changed[0].relations[0], changed[1].relations[3]]).toEqual(['advcl', 'acl']);
});
