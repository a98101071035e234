import { describe, expect, it } from 'vitest';
import { toConllu } from '../../testing/tiny-treebank.ts';
import { readTreebank, projectivizeHeads } from './treebank.ts';

describe('reading a treebank', () => {
  it('merges words that form one token, which inherits the arc of the highest word', () => {
    const conllu = toConllu('well/RB/3/advmod -/HYPH/3/punct known/VBN/4/amod facts/NNS/0/root').replace(
      /^([12]\t.*)_$/gm,
      '$1SpaceAfter=No',
    );
    expect(readTreebank(`# a comment\n${conllu}\n\n`)).toMatchObject([
      {
        tokens: [{ text: 'well-known' }, { text: 'facts' }],
        tags: ['JJ', 'NNS'],
        heads: [1, -1],
        relations: ['amod', 'root'],
      },
    ]);
  });

  it.each([
    ['1\tGo\tVB', '10 columns'],
    [toConllu('Go/VB/7/root'), 'none of its words'],
    [toConllu('Go/VB/_/root'), 'none of its words'],
    [toConllu('Go/VB/2/dep on/RP/1/dep'), 'loop'],
  ])('rejects %j', (conllu, message) => {
    expect(() => readTreebank(conllu)).toThrow(message);
  });

  it('lifts an arc that crosses another', () => {
    // "A man came who sang": the clause attaches to "man", across the root.
    expect(projectivizeHeads([1, 2, -1, 4, 1])).toEqual([1, 2, -1, 4, 2]);
  });
});
