import type { Span } from '../../../text/span.ts';
import { HEAD, isSubject, collectPhrases, trimPhrase, type ParsedWords, type Phrase } from './phrases.ts';

/** A phrase that could be extracted as a sentence. The split decision and the opening words are learned. */
export interface SplitSite {
  phrase: Phrase;
  /** `phrase` without the boundary word and the surrounding punctuation. */
  body: Phrase;
  /** Its role, the form of its verb and whether it has a subject, such as "conj finite bare". */
  constituent: string;
  isFinite: boolean;
  /** The word or punctuation at the split point, such as "and", "which" or ",". */
  boundary: string;
  /** Whether `boundary` is a word, which then immediately precedes `body`. */
  hasBoundaryWord: boolean;
  /** The noun phrase that can be copied as its subject. */
  subject?: Phrase;
  /** The number of that subject and the tense of the sentence, which an added verb must match. */
  agreement: string;
}

/** The placeholder for the copied subject in the opening of a new sentence. */
export const SUBJECT = 'SUBJECT';

export const MAX_SPLITS = 2;
/** The minimum length of a shortened sentence, excluding final punctuation. */
export const MIN_SENTENCE_TOKENS = 4;

const DETACHABLE = /^(?:conj|parataxis|appos|acl|advcl)/;
const MODIFIES_NOUN = /^(?:acl|appos)/;
const FINITE = /^(?:VB[DPZ]|MD)$/;
const MAX_SUBJECT_TOKENS = 6;
const MIN_BODY_TOKENS = 3;

const findDependents = (
  { heads, relations }: ParsedWords,
  head: number,
  predicate: (relation: string) => boolean,
) => heads.flatMap((other, token) => (other === head && predicate(relations[token]) ? [token] : []));

/** The tag of the first verb of the clause that `head` heads. */
function getVerbForm(words: ParsedWords, head: number): string {
  const tag = words.tags[findDependents(words, head, (relation) => /^(?:aux|cop)/.test(relation))[0] ?? head];
  return /^(?:VB|MD)/.test(tag) ? tag : 'verbless';
}

/**
 * Returns the widest noun phrase of `noun`, up to `MAX_SUBJECT_TOKENS`, that precedes `site` and has no punctuation.
 */
function findNounPhrase(words: ParsedWords, phrases: readonly Phrase[], noun: number, site: Span) {
  if (!/^(?:NN|PRP$)/.test(words.tags[noun])) return undefined;
  return phrases.find(
    ({ head, start, end, category, children }) =>
      head === noun &&
      (category === 'NP' || children.length === 0) &&
      end <= site.start &&
      end - start <= MAX_SUBJECT_TOKENS &&
      !words.relations.slice(start, end).includes('punct'),
  );
}

function buildSplitSite(
  words: ParsedWords,
  phrases: readonly Phrase[],
  phrase: Phrase,
): SplitSite | undefined {
  const { keys, tags, heads, relations } = words;
  const { head, role } = phrase;
  const root = phrases[0].head;
  const modifiesNoun = MODIFIES_NOUN.test(role);
  if (head < heads[head] || (!modifiesNoun && heads[head] !== root)) return undefined;

  let { start, end } = phrase;
  while (start < head && /^(?:[,;:(–—]|-+)$/.test(keys[start])) start++;
  while (end - 1 > head && /^(?:[,;:)–—]|-+)$/.test(keys[end - 1])) end--;
  const hasBoundaryWord = start < head && (/^(?:cc|mark)$/.test(relations[start]) || /^W/.test(tags[start]));
  const boundary =
    hasBoundaryWord || start > phrase.start ? keys[hasBoundaryWord ? start++ : phrase.start] : '';
  const subjects = findDependents(words, head, isSubject);
  const form = getVerbForm(words, head);
  // "Which he wrote", "from which it came" and "the fact that it came" would each leave a gap.
  const opener = hasBoundaryWord ? tags[start - 1] : '';
  const leavesGap =
    tags.slice(start, head).some((tag) => tag.startsWith('W')) ||
    (role === 'acl' && FINITE.test(form)) ||
    ((role.endsWith('relcl') || opener.startsWith('W')) && opener !== 'WRB' && !(subjects[0] < start));
  if (end - start < MIN_BODY_TOKENS || leavesGap || (role === 'conj' && form === 'verbless'))
    return undefined;

  const noun = modifiesNoun ? heads[head] : findDependents(words, root, isSubject).at(0);
  const subject = noun === undefined ? undefined : findNounPhrase(words, phrases, noun, phrase);
  const isFinite = FINITE.test(form);
  const hasSubject = subjects.some((token) => token >= start);
  const isPlural =
    subject && (/^NNP?S$/.test(tags[subject.head]) || /^(?:they|we|you)$/.test(keys[subject.head]));
  return {
    phrase,
    body: trimPhrase(phrase, { start, end }),
    constituent: `${role} ${isFinite ? 'finite' : form} ${hasSubject ? 'whole' : 'bare'}`,
    isFinite,
    boundary,
    hasBoundaryWord,
    subject: hasSubject ? undefined : subject,
    agreement: `${isPlural ? 'plural' : 'singular'} ${getVerbForm(words, root) === 'VBD' ? 'past' : 'present'}`,
  };
}

/** Returns the split sites of a declarative sentence, from left to right. */
export function findSplitSites(words: ParsedWords, root: Phrase): SplitSite[] {
  const isSubordinate = findDependents(words, root.head, (relation) => relation === 'mark').length > 0;
  if (words.keys[root.end] !== '.' || isSubordinate) return [];
  const phrases = collectPhrases(root);
  return phrases.flatMap((phrase) => {
    const site =
      phrase.role !== HEAD && DETACHABLE.test(phrase.role) && buildSplitSite(words, phrases, phrase);
    // A site needs either its own subject or one to copy.
    return site && (site.subject || site.constituent.endsWith('whole')) ? [site] : [];
  });
}
