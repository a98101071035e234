const WORD_CLASSES: [RegExp, string][] = [
  [/^NN/, 'noun'],
  [/^(?:VB|MD)/, 'verb'],
  [/^JJ/, 'adjective'],
  [/^W?RB/, 'adverb'],
  [/^(?:PRP|WP|EX)/, 'pronoun'],
  [/DT$/, 'determiner'],
  [/^IN/, 'preposition'],
  [/^(?:TO|RP|POS)/, 'particle'],
  [/^CC/, 'conjunction'],
  [/^CD/, 'number'],
  [/^(?:\W|HYPH|NFP|SYM)/, 'mark'],
];

/** Returns the traditional word class of a Penn Treebank `tag`. */
export const getWordClass = (tag: string): string =>
  WORD_CLASSES.find(([pattern]) => pattern.test(tag))?.[1] ?? 'other';

const RELATIONS: Record<string, string | undefined> = {
  nsubj: 'subject',
  csubj: 'subject',
  obj: 'object',
  iobj: 'receiver',
  ccomp: 'clause',
  xcomp: 'complement',
  obl: 'adverbial',
  advcl: 'clause',
  acl: 'clause',
  parataxis: 'clause',
  advmod: 'modifier',
  amod: 'modifier',
  nmod: 'modifier',
  nummod: 'number',
  aux: 'auxiliary',
  cop: 'copula',
  mark: 'linker',
  cc: 'linker',
  case: 'marker',
  det: 'determiner',
  conj: 'conjunct',
  appos: 'apposition',
  expl: 'dummy',
  flat: 'name part',
  punct: 'mark',
  dep: 'other',
};

/** A readable name for a Universal Dependencies relation. */
export function getRelationName(relation: string): string {
  const [baseRelation] = relation.split(':');
  return RELATIONS[baseRelation] ?? baseRelation;
}
