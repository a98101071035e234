import { createWordSet } from '../text/word-set.ts';

// Models store indices into these lists. Index 0 represents an absent token.
export const TAGS = [
  ...createWordSet(`none NN NNS NNP NNPS VB VBD VBG VBN VBP VBZ MD JJ JJR JJS RB RBR RBS RP IN TO DT PDT CC CD PRP PRP$
    WDT WP WP$ WRB EX POS UH FW LS ADD AFX GW SYM $ NFP . , : HYPH -LRB- -RRB- \`\` ''`),
];

export const RELATIONS = [
  ...createWordSet(`none root nsubj nsubj:pass nsubj:outer csubj csubj:pass csubj:outer obj iobj ccomp xcomp obl
    obl:agent obl:unmarked advcl advcl:relcl advmod aux aux:pass cop mark expl nmod nmod:poss nmod:unmarked
    nmod:desc appos nummod acl acl:relcl amod det det:predet case conj cc cc:preconj compound compound:prt flat
    fixed list parataxis orphan goeswith reparandum vocative discourse dislocated punct dep`),
];

const getTagFamily = (tag: string) =>
  tag === 'MD' || /^VB[DPZ]/.test(tag) ? 'finite' : tag.replace(/^(NN|JJ|RB).*/, '$1');

/** For each tag, the index of the first tag of its coarse class, such as all nouns or all finite verbs. */
export const FAMILIES = TAGS.map((tag) =>
  TAGS.findIndex((other) => getTagFamily(other) === getTagFamily(tag)),
);

/** Returns a mask, indexed like `TAGS`, that is true for each of the space-separated `tags`. */
export const createTagMask = (tags: string): boolean[] => TAGS.map((tag) => createWordSet(tags).has(tag));

export const IS_VERB = createTagMask('VB VBD VBG VBN VBP VBZ MD');
export const IS_FINITE = createTagMask('VBD VBP VBZ MD');
export const IS_COORDINATOR = createTagMask('CC ,');
