import type { InflectedReplacement } from '../lexicon/realization.ts';
import type { Vocabulary } from '../models/vocabulary.ts';
import { RELATIONS, TAGS } from '../syntax/labels.ts';
import type { Tree } from '../syntax/tree.ts';
import { isCapitalised } from '../text/tokens.ts';
import { splitWordPieces } from './word-pieces.ts';

/** Ids in the feature embedding table. tools/context-model/python/examples.py uses the same layout. */
const FEATURE = { none: 0, capitalised: 1, upperCase: 2, option: 3, firstSyntax: 5 };
const MAX_POSITION = 511;

/** One input of the encoder, whose embedding is the sum of those of its fields. */
export interface InputToken {
  pieceId: number;
  position: number;
  featureIds: number[];
}

export interface SentenceInput {
  tokens: InputToken[];
  /** For each token of the sentence, and then for its end marker, the index of its first piece in `tokens`. */
  offsets: number[];
}

/** Returns the ids of a token's tag and relation, counted from the first syntax feature. */
export const getSyntaxFeatures = (tree: Tree, index: number): [tag: number, relation: number] => [
  TAGS.indexOf(tree.getTag(index)),
  TAGS.length + RELATIONS.indexOf(tree.getRelation(index)),
];

function getCaseFeature(text: string): number {
  if (!isCapitalised(text)) return FEATURE.none;
  return text.length > 1 && text === text.toUpperCase() ? FEATURE.upperCase : FEATURE.capitalised;
}

const createTokens = (pieceIds: number[], firstPosition: number, featureIds: number[]): InputToken[] =>
  pieceIds.map((pieceId, step) => ({
    pieceId,
    position: Math.min(firstPosition + step, MAX_POSITION),
    featureIds,
  }));

export function createSentenceInput(vocabulary: Vocabulary, tree: Tree): SentenceInput {
  const tokens = createTokens([vocabulary.getId('[CLS]')], 0, []);
  const offsets = [tokens.length];
  tree.tokens.forEach(({ text }, index) => {
    const syntaxIds = getSyntaxFeatures(tree, index).map((id) => FEATURE.firstSyntax + id);
    tokens.push(
      ...createTokens(splitWordPieces(vocabulary, text), tokens.length, [getCaseFeature(text), ...syntaxIds]),
    );
    offsets.push(tokens.length);
  });
  tokens.push(...createTokens([vocabulary.getId('[SEP]')], tokens.length, []));
  return { tokens, offsets };
}

/** Returns the new words at the positions of the words that they replace, and then the piece that follows them. */
export function createOptionInput(
  vocabulary: Vocabulary,
  { tokens, offsets }: SentenceInput,
  { start, end, words, tail }: InflectedReplacement,
): InputToken[] {
  const createRun = (run: string[], tokenIndex: number) =>
    createTokens(
      run.flatMap((word) => splitWordPieces(vocabulary, word)),
      offsets[tokenIndex],
      [FEATURE.option],
    );
  return [
    ...createRun(words, start),
    ...(tail ? createRun(tail.words, tail.tokenIndex) : []),
    { ...tokens[offsets[end]], featureIds: [FEATURE.option] },
  ];
}
