import { createWordSet } from '../text/word-set.ts';
import {
  AUXILIARIES,
  findModifiedNoun,
  isAttributive,
  findLeadingVerb,
  RELATIVE_PRONOUNS,
  SUBJECTS,
  findImplicitSubject,
} from './clause.ts';
import { NONE, type Tree } from './tree.ts';

export const FRAMES = [
  'nothing',
  'object',
  'passive',
  'that',
  'wh',
  'to',
  'ing',
  'complement',
  'two-objects',
  'object+to',
  'object+that',
  'object+complement',
  'passive+to',
  'passive+that',
  'passive+complement',
  'modifier',
] as const;
export type Frame = (typeof FRAMES)[number];

/** The complements of a word in context, which a replacement must also accept. */
export interface Usage {
  /** Usually one frame; two if an infinitive may be either a complement or a purpose adjunct. */
  frames: Frame[];
  /** The index of the semantic object, in any position. */
  object: number;
  /** The prepositions that may depend on the word. */
  prepositions: number[];
}

/** Verbs after which an infinitive is a complement, regardless of the parse. */
const INFINITIVE_VERBS =
  createWordSet(`allow permit enable require request oblige obligate compel urge instruct direct
  authorise authorize entitle advise encourage invite induce prompt persuade expect intend deem consider believe
  assume presume suppose estimate anticipate observe report demonstrate determine prove declare allege perceive
  empower command forbid mandate designate appoint assist motivate recommend propose project predict design
  schedule summon implore beseech entreat exhort constrain confirm reveal acknowledge`);
const QUESTION_WORDS = createWordSet('whether if how what why where when who which');
const OBJECT_OR_VERB_PREPOSITIONS = createWordSet('with to from as on upon into against');

export const isPreposition = (tree: Tree, index: number): boolean =>
  (tree.getTag(index) === 'IN' || tree.getTag(index) === 'TO' || tree.getTag(index) === 'RP') &&
  tree.getKey(index) !== 'that' &&
  !startsInfinitive(tree, index);

export const startsInfinitive = (tree: Tree, index: number): boolean =>
  tree.getKey(index) === 'not'
    ? startsInfinitive(tree, index + 1)
    : tree.getKey(index) === 'to' && (tree.getTag(index + 1) === 'VB' || tree.getRelation(index) === 'mark');

const startsThatClause = (tree: Tree, index: number) =>
  tree.getKey(index) === 'that' && tree.getTag(index) === 'IN';

/** Returns the tag of `verb`, using its auxiliaries to disambiguate VBD and VBN where possible. */
export function resolveVerbTag(tree: Tree, verb: number): string {
  const tag = tree.getTag(verb);
  if (tag !== 'VBD' && tag !== 'VBN') return tag;
  const auxiliary = tree.getChildren(findLeadingVerb(tree, verb), ...AUXILIARIES).at(-1) ?? NONE;
  const previousIndex = tree.getTag(verb - 1) === 'RB' ? verb - 2 : verb - 1;
  const isBeOrHave = (index: number) => tree.isFormOf(index, 'be') || tree.isFormOf(index, 'have');
  if (
    isBeOrHave(previousIndex) ||
    (isBeOrHave(auxiliary) && (tag === 'VBN' || tree.getHead(auxiliary) === verb))
  )
    return 'VBN';
  return tree.getKey(verb + 1) === 'by' && tree.getTag(verb + 2) !== 'CD' && tag === 'VBN' ? 'VBN' : tag;
}

export function isPassive(tree: Tree, verb: number): boolean {
  if (resolveVerbTag(tree, verb) !== 'VBN') return false;
  const auxiliary = tree.getChildren(findLeadingVerb(tree, verb), ...AUXILIARIES).at(-1) ?? NONE;
  return (
    !tree.isFormOf(auxiliary, 'have') && tree.getKey(auxiliary) !== "'ve" && tree.getKey(auxiliary) !== "'d"
  );
}

/** An object that does not follow its own verb: "obtain and use data", "the data that we obtain". */
function findDisplacedObject(tree: Tree, verb: number): number {
  const lastConjunct = tree.getChildren(verb, 'conj').at(-1) ?? NONE;
  const firstNonVerb = tree.findToken(
    { start: verb + 1, end: lastConjunct },
    (index) => !/^(?:VB.?|CC|,)$/.test(tree.getTag(index)),
  );
  if (lastConjunct !== NONE && firstNonVerb === NONE) return tree.findChild(lastConjunct, 'obj');
  const firstConjunct = findLeadingVerb(tree, verb);
  if (firstConjunct !== verb && tree.findChild(firstConjunct, 'obj') > verb)
    return tree.findChild(firstConjunct, 'obj');
  const subject = tree.findChild(firstConjunct, ...SUBJECTS);
  const firstToken = tree.getPhraseSpan(firstConjunct).start;
  const hasGap =
    tree.getRelation(firstConjunct) === 'acl:relcl' &&
    subject !== NONE &&
    !RELATIVE_PRONOUNS.has(tree.getKey(subject)) &&
    !/^(?:IN|TO|WRB|WP\$)$/.test(tree.getKey(firstToken) === 'that' ? '' : tree.getTag(firstToken));
  return hasGap ? tree.getHead(firstConjunct) : NONE;
}

function findVerbPrepositions(tree: Tree, verb: number, object: number, nextIndex: number): number[] {
  const prepositions = isPreposition(tree, nextIndex) ? [nextIndex] : [];
  for (const oblique of tree.getChildren(verb, 'obl', 'advcl', 'xcomp')) {
    const marker = tree.findChild(oblique, 'case', 'mark');
    const isBound = oblique > verb ? !tree.isBoundary(marker - 1) : tree.getTag(oblique).startsWith('W');
    const opensClause = tree.findChild(oblique, ...SUBJECTS) !== NONE;
    if (isBound && !opensClause && isPreposition(tree, marker)) prepositions.push(marker);
  }
  // The parser often attaches the verb's preposition to its object: "provide users with data".
  for (const modifier of object > verb ? tree.getChildren(object, 'nmod', 'acl') : []) {
    const marker = tree.findChild(modifier, 'case', 'mark');
    if (OBJECT_OR_VERB_PREPOSITIONS.has(tree.getKey(marker)) && isPreposition(tree, marker))
      prepositions.push(marker);
  }
  return prepositions;
}

function classifyComplementClause(
  tree: Tree,
  verb: number,
  nextIndex: number,
): 'that' | 'wh' | 'ing' | 'complement' | undefined {
  const clause = tree.findChild(verb, 'ccomp');
  const firstToken = clause > verb ? tree.getPhraseSpan(clause).start : nextIndex;
  if (
    QUESTION_WORDS.has(tree.getKey(firstToken)) &&
    (clause > verb || /^wh(?:ether|at)|how/.test(tree.getKey(firstToken)))
  ) {
    return 'wh';
  }
  if (clause !== NONE || (nextIndex === verb + 1 && startsThatClause(tree, nextIndex))) return 'that';
  const openComplement = tree.findChild(verb, 'xcomp');
  if (openComplement === NONE || tree.findChild(openComplement, 'mark', 'case') !== NONE) return undefined;
  return tree.getTag(openComplement) === 'VBG' ? 'ing' : 'complement';
}

export function getVerbUsage(tree: Tree, verb: number): Usage {
  const isParticiple = tree.getTag(verb) === 'VBN' || tree.getTag(verb) === 'VBG';
  if (isAttributive(tree, verb) || (isParticiple && /^(?:DT|PRP\$|POS)$/.test(tree.getTag(verb - 1)))) {
    const isAfterPronoun = /^(?:those|all|each|both)$/.test(tree.getKey(verb - 1));
    if (!isAfterPronoun) return { frames: ['modifier'], object: tree.getHead(verb), prepositions: [] };
  }
  const isPassiveVoice = isPassive(tree, verb);
  const objects = tree.getChildren(verb, 'obj', 'iobj');
  let object = objects.at(-1) ?? (isPassiveVoice ? NONE : findDisplacedObject(tree, verb));
  if (RELATIVE_PRONOUNS.has(tree.getKey(object)) && findModifiedNoun(tree, verb) !== NONE)
    object = tree.getHead(verb);
  let nextIndex = object > verb ? tree.getPhraseSpan(object).end : verb + 1;
  if (tree.getTag(nextIndex) === 'RB' && tree.getKey(nextIndex) !== 'not') nextIndex++;
  const prepositions = findVerbPrepositions(tree, verb, object, nextIndex);
  const clause = classifyComplementClause(tree, verb, nextIndex);
  const opensInfinitive = (clauseHead: number) => startsInfinitive(tree, tree.findChild(clauseHead, 'mark'));
  const hasInfinitiveComplement = tree.getChildren(verb, 'xcomp').some(opensInfinitive);
  const hasInfinitive =
    hasInfinitiveComplement ||
    startsInfinitive(tree, nextIndex) ||
    tree.getChildren(object, 'acl').some(opensInfinitive);

  if (object === NONE && !isPassiveVoice)
    return { frames: [clause ?? (hasInfinitive ? 'to' : 'nothing')], object, prepositions };
  const voice = isPassiveVoice ? 'passive' : 'object';
  let frames: Frame[] = [voice];
  if (clause) frames = [clause === 'that' || clause === 'wh' ? `${voice}+that` : `${voice}+complement`];
  else if (isPassiveVoice && object !== NONE) frames = ['passive+complement'];
  else if (objects.length > 1) frames = ['two-objects'];
  else if (hasInfinitive)
    frames = tree.isFormOf(verb, INFINITIVE_VERBS) ? [`${voice}+to`] : [`${voice}+to`, voice];
  return { frames, object: isPassiveVoice ? findImplicitSubject(tree, verb) : object, prepositions };
}

/** The head of the noun phrase that starts at `start`. */
export function findNounPhraseHead(tree: Tree, start: number): number {
  let index = start;
  const opensPhrase = /^(?:det|amod|compound|nummod|nmod:poss|advmod|det:predet)$/;
  while (opensPhrase.test(tree.getRelation(index)) && tree.getHead(index) > index)
    index = tree.getHead(index);
  return index < tree.length ? index : NONE;
}

/** Returns the usage of a noun, adjective or fixed phrase from the following token, at `nextIndex`. */
export function getUsageBefore(tree: Tree, nextIndex: number): Usage {
  let frame: Frame = 'nothing';
  if (startsInfinitive(tree, nextIndex)) frame = 'to';
  else if (startsThatClause(tree, nextIndex)) frame = 'that';
  else if (tree.getKey(nextIndex) === 'whether') frame = 'wh';
  const prepositions = isPreposition(tree, nextIndex) ? [nextIndex] : [];
  return { frames: [frame], object: findNounPhraseHead(tree, nextIndex), prepositions };
}
