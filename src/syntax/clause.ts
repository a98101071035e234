import { createWordSet } from '../text/word-set.ts';
import { NONE, type Tree } from './tree.ts';

export const SUBJECTS = ['nsubj', 'nsubj:pass', 'csubj', 'csubj:pass', 'expl', 'nsubj:outer'];
export const AUXILIARIES = ['aux', 'aux:pass', 'cop'];
export const RELATIVE_PRONOUNS = createWordSet('that which who whom');
const PLURAL_PRONOUNS = createWordSet('we you they these those both many several few people police');

export const isFiniteTag = (tag: string): boolean => /^(?:VB[DPZ]|MD)$/.test(tag);

/** Returns the finite verb of the clause headed by `head`, or `NONE`. */
export function findFiniteVerb(tree: Tree, head: number): number {
  const first = tree.findChild(head, ...AUXILIARIES);
  const verb = first === NONE ? head : first;
  return isFiniteTag(tree.getTag(verb)) ? verb : NONE;
}

/** Returns the conjunct whose subject and auxiliaries `verb` shares ("was seized and detained"), or `verb`. */
export function findLeadingVerb(tree: Tree, verb: number): number {
  const isBare = tree.findChild(verb, ...SUBJECTS, ...AUXILIARIES) === NONE;
  return isBare && tree.getRelation(verb) === 'conj' && tree.isVerb(tree.getHead(verb))
    ? tree.getHead(verb)
    : verb;
}

/** Returns the noun that `clause` modifies, or `NONE`. */
export const findModifiedNoun = (tree: Tree, clause: number): number =>
  tree.getRelation(clause).startsWith('acl') ? tree.getHead(clause) : NONE;

/** Returns the subject of `predicate`, which may be in a higher clause, or `NONE`. */
export function findImplicitSubject(tree: Tree, predicate: number): number {
  for (let index = predicate; index !== NONE; index = tree.getHead(index)) {
    const subject = tree.findChild(index, 'nsubj', 'nsubj:pass');
    const isRelative = RELATIVE_PRONOUNS.has(tree.getKey(subject)) && findModifiedNoun(tree, index) !== NONE;
    if (subject !== NONE && !isRelative) return subject;
    if (findModifiedNoun(tree, index) !== NONE) return tree.getHead(index);
    if (tree.getRelation(index) === 'xcomp') {
      const controller = tree.findChild(tree.getHead(index), 'obj', 'iobj');
      if (controller !== NONE) return controller;
    } else if (tree.getRelation(index) !== 'conj' && tree.getRelation(index) !== 'advcl') break;
  }
  return NONE;
}

export const isPluralNoun = (tree: Tree, noun: number): boolean =>
  /^NNP?S$/.test(tree.getTag(noun)) || PLURAL_PRONOUNS.has(tree.getKey(noun));

/** Whether a noun phrase takes a plural verb, as "the cat and the dog" does. */
export const takesPluralVerb = (tree: Tree, noun: number): boolean =>
  isPluralNoun(tree, noun) ||
  tree.getChildren(noun, 'conj').some((conjunct) => tree.getKey(tree.findChild(conjunct, 'cc')) === 'and');

/** Returns the noun that `adjective` modifies, in attributive or predicative position. */
export function findAdjectiveNoun(tree: Tree, adjective: number): number {
  const isSecond =
    tree.getRelation(adjective) === 'conj' && /^(?:JJ|VB[NG])/.test(tree.getTag(tree.getHead(adjective)));
  const first =
    isSecond && tree.findChild(adjective, ...SUBJECTS) === NONE ? tree.getHead(adjective) : adjective;
  return /^(?:amod|compound)$/.test(tree.getRelation(first))
    ? tree.getHead(first)
    : findImplicitSubject(tree, first);
}

/** Whether `word` precedes the noun that it modifies. */
export function isAttributive(tree: Tree, word: number): boolean {
  const first = tree.getRelation(word) === 'conj' ? tree.getHead(word) : word;
  return /^(?:amod|compound)$/.test(tree.getRelation(first)) && tree.getHead(first) > word;
}
