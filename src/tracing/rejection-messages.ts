import { findFailedCondition } from '../lexicon/conditions.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import type { Condition } from '../lexicon/rule.ts';
import type { SubstitutionProposal } from '../systems/plain/propose/substitution.ts';

const REJECTION_MESSAGES: Record<string, string | undefined> = {
  number: 'Numbers never change.',
  unit: 'It is the unit of a number.',
  name: 'It is part of a name.',
  quotation: 'It is inside a quotation.',
  verbatim: 'Links and code never change.',
  citation: 'It is part of a citation.',
  protected: 'You asked to keep it.',
  term: 'It is part of a fixed term.',
  mention: 'The sentence names or defines this word.',
  markup: 'Markup stands between the words.',
  joined: 'It is joined to the word beside it.',
  grammar: 'The new words would not fit the grammar.',
  force: 'It would weaken a condition, a limit or a “not”.',
  echo: 'It would repeat a word nearby.',
  'n-gram': 'The language model finds that it fits its neighbours badly.',
  longer: 'A longer rule covers these words.',
  offered: 'Another rule already offers this.',
  compounds: 'It is part of a compound noun.',
  particle: 'The verb has a particle, such as “up”, that changes its sense.',
  takes: 'The new words do not fit what follows them here.',
};

const CONDITION_LABELS: Record<string, string | undefined> = {
  object: 'with an object',
  subject: 'with a subject',
  head: 'with a word',
  with: 'with a word',
  of: 'with a noun',
  prev: 'after words',
  next: 'before words',
  near: 'near a word',
  prep: 'with a preposition',
};

const STATE_LABELS: Record<string, string | undefined> = {
  singular: 'in the singular',
  plural: 'in the plural',
  count: 'with a noun that can be counted',
  mass: 'with a noun that is not counted',
  bare: 'without a word such as “the”',
  attributive: 'before its noun',
  predicative: 'away from its noun',
  graded: 'after a word such as “very”',
  negated: 'after a word such as “not”',
  coordinated: 'beside “and” or “or”',
  initial: 'at the start',
  mid: 'before its verb',
  degree: 'before an adjective or a number',
  final: 'after its verb',
};

function describeCondition({ name, values, isNegated }: Condition): string {
  if (name === 'tag') return 'Safe only in another form of the word.';
  const examples = values.slice(0, 2).map((value) => `“${value.replace(/^@/, '').replaceAll('_', ' ')}”`);
  const description =
    name === 'is'
      ? values.map((value) => STATE_LABELS[value] ?? value).join(' or ')
      : `${CONDITION_LABELS[name] ?? 'with words'} like ${examples.join(' or ')}`;
  return isNegated ? `Unsafe ${description}.` : `Safe only ${description}.`;
}

/** Returns the reader-facing explanation of why a proposal was rejected. */
export function describeRejection(
  lexicon: Lexicon,
  { match, rejectionReason = '' }: SubstitutionProposal,
): string {
  const [kind, preposition] = rejectionReason.split('=');
  if (kind === 'prep' && preposition) return `The new words may not go with “${preposition}”.`;
  const condition = findFailedCondition(lexicon, match);
  return (
    REJECTION_MESSAGES[kind] ?? (condition ? describeCondition(condition) : 'It is not safe in this place.')
  );
}
