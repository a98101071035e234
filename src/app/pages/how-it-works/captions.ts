import type { ExplainedSystem } from '../../../tracing/explanation.ts';
import type { View } from './scenario.ts';

const CAPTIONS: Record<View, string> = {
  tokens:
    'First the sentence is cut into tokens: words, numbers and marks, all in lower case. PBMT-R knows nothing more about them, not even which are names. It will “translate” them from English into simple English.',
  parse:
    'The parser hangs each word from its head, the word that it depends on, and names the link. Plain uses this to give a new word the right form, and to find where a sentence can be split.',
  swaps:
    'The context model reads the whole sentence, and scores the chance that each swap is right. Only a swap that reaches its threshold goes on to the search; a rule lowers the threshold. N-gram fit is the language model’s view of just the neighbours: higher is better.',
  splits:
    'Plain also proposes splits, lists and rewrites of clauses. Each gets a score, the chance that it is right, and goes on to the search only if it reaches its threshold. One that falls short may still be suggested.',
  'this sentence':
    'The phrase table holds rewrites that were seen in pairs of hard and simple sentences. Each one that matches a span of tokens is an option, with a score: higher is better. The count is how often training saw it.',
  'phrase table':
    'This is all that PBMT-R learned about rewriting. p(target | source) is the chance that a phrase became this one, and p(source | target) is the same backwards.',
  stacks:
    'A hypothesis is an output in the making, and stack n holds those that cover n tokens. Two that can only go on alike are recombined into the better one. The best few, called the beam, are kept and extended, and the rest are pruned.',
  'by hand':
    'Now you are the decoder. Choose a token, then an option for it, until every token is covered. Your hypothesis is scored just as the decoder’s are.',
  'ten best':
    'The search ends with the best distinct outputs, called candidates. A score is a sum: each feature of a candidate, times its weight. Losses run to the left of zero, gains run back to the right, and the score is where they end.',
  'why it won':
    'Take one candidate’s weighted features from another’s, and what is left is why one won. Each bar starts where the last one ended.',
  'language model':
    'The language model gives the log probability of each word after those before it; a taller bar is a bigger surprise. It uses the longest run of words, or n-gram, that it has stored: a 3-gram is this word and the two before.',
  reranking:
    'The best score is often a near copy, so the reranker picks, from the n best, the one farthest from the source. Edit distance is the fewest words to insert, delete or replace. Each cell holds the distance so far, and the last is the answer.',
};

const PLAIN_CAPTIONS: Partial<Record<View, string>> = {
  tokens:
    'The sentence is cut into tokens, and each gets a word class. Guards lock what must not change, such as names and numbers. A swap that is unsafe here is removed now, so it is never scored.',
  'this sentence':
    'Each token can stay, or take a swap that passed the guards and its threshold: these are its options, and a higher score is better. Swaps come from a dictionary; the count is how often PBMT-R’s training saw the same pair.',
  'phrase table':
    'Plain takes its swaps from a dictionary, not from this table of all that PBMT-R learned. p(target | source) is the chance that a phrase became this one, and p(source | target) is the same backwards.',
  'by hand':
    'Now you are the decoder. Plain works from left to right, so choose an option for each span in turn. Your hypothesis is scored just as the decoder’s are.',
  'ten best':
    'Plain lists only the outputs, or candidates, that score close to the best. A score is a sum: each feature times its weight. Losses run to the left of zero, gains run back to the right, and the score is where they end.',
};

export const getCaption = (view: View, system: ExplainedSystem): string =>
  (system === 'plain' && PLAIN_CAPTIONS[view]) || CAPTIONS[view];
