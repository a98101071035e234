/** The dependency structure of one sentence. Each array has one entry per token. */
export interface Structure {
  /** Penn Treebank tags, such as NNS or VBD. */
  tags: string[];
  /** Index of each token's head; -1 for the root. */
  heads: number[];
  /** Universal Dependencies relations with their subtypes, such as nsubj:pass or acl:relcl. */
  relations: string[];
}

/** Confidences are needed for few tokens, so they are computed lazily. */
export interface Parse extends Structure {
  /** Returns the estimated probability, from 0 to 1, that the tag of `token` is correct. */
  getTagConfidence(token: number): number;
  /** Returns the estimated probability, from 0 to 1, that the head and relation of `token` are correct. */
  getArcConfidence(token: number): number;
}
