import type { Token } from '../text/tokens.ts';
import type { Parse } from './parse.ts';
import type { Parser } from './parser.ts';

/** The token indices outside round brackets, and those of each outermost pair, the brackets included. */
function partitionByBrackets(tokens: readonly Token[]): { outside: number[]; pairs: number[][] } | undefined {
  const [outside, pairs]: [number[], number[][]] = [[], []];
  let depth = 0;
  for (const [index, { key }] of tokens.entries()) {
    if (key === '(' && depth++ === 0) pairs.push([]);
    (depth > 0 ? pairs[pairs.length - 1] : outside).push(index);
    if (key === ')' && depth > 0) depth--;
  }
  const isWellFormed =
    depth === 0 && pairs.length > 0 && outside[0] === 0 && pairs.every((pair) => pair.length > 2);
  return isWellFormed ? { outside, pairs } : undefined;
}

/**
 * Parses `tokens` without the parenthesised spans, and each such span separately. Parenthesised dates, glosses and
 * statistics are rare in the treebank, and would cause errors in the rest of the sentence.
 */
export function parseAroundBrackets(parser: Parser, tokens: readonly Token[]): Parse {
  const partition = tokens.some(({ key }) => key === '(') ? partitionByBrackets(tokens) : undefined;
  if (!partition) return parser.parse(tokens);
  const createTokenArray = <T>(value: T) => new Array<T>(tokens.length).fill(value);
  // The parentheses themselves belong to no subparse, and have confidence 1.
  const subparseByToken = createTokenArray<{ subparse: Parse; localIndex: number } | undefined>(undefined);
  const mergedParse: Parse = {
    tags: createTokenArray(''),
    heads: createTokenArray(-1),
    relations: createTokenArray('punct'),
    getTagConfidence: (token) =>
      subparseByToken[token]?.subparse.getTagConfidence(subparseByToken[token].localIndex) ?? 1,
    getArcConfidence: (token) =>
      subparseByToken[token]?.subparse.getArcConfidence(subparseByToken[token].localIndex) ?? 1,
  };
  const parseAndMerge = (indices: number[]) => {
    const subparse = parser.parse(indices.map((index) => tokens[index]));
    indices.forEach((index, localIndex) => {
      mergedParse.tags[index] = subparse.tags[localIndex];
      mergedParse.heads[index] = indices[subparse.heads[localIndex]] ?? -1;
      mergedParse.relations[index] = subparse.relations[localIndex];
      subparseByToken[index] = { subparse, localIndex };
    });
    return indices[subparse.heads.indexOf(-1)];
  };
  parseAndMerge(partition.outside);
  for (const pair of partition.pairs) {
    const [open, close] = [pair[0], pair[pair.length - 1]];
    const root = parseAndMerge(pair.slice(1, -1));
    mergedParse.heads[root] =
      partition.outside.findLast((index) => index < open && tokens[index].kind !== 'symbol') ?? 0;
    mergedParse.relations[root] = 'parataxis';
    [mergedParse.tags[open], mergedParse.tags[close]] = ['-LRB-', '-RRB-'];
    mergedParse.heads[open] = mergedParse.heads[close] = root;
  }
  return mergedParse;
}
