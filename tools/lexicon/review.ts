import { createMemoryStore, Lexicon } from '../../src/lexicon/lexicon.ts';
import { FORM_TAGS, type Rule } from '../../src/lexicon/rule.ts';
import { inflect } from '../../src/syntax/inflect.ts';
import { getEditedKeys } from '../../src/systems/plain/edits.ts';
import { analyseSegment, type AnalysisModels } from '../../src/systems/plain/analyse/analysis.ts';
import { resolveConflicts } from '../../src/systems/plain/guard/conflicts.ts';
import { guardProposal } from '../../src/systems/plain/guard/option-guards.ts';
import { proposeRuleReplacements } from '../../src/systems/plain/propose/providers.ts';
import { DEFAULT_SETTINGS } from '../../src/systems/simplifier.ts';
import type { SubstitutionProposal } from '../../src/systems/plain/propose/substitution.ts';
import { tokenize } from '../../src/text/tokens.ts';
import type { HeadwordBlock } from '../../src/training/lexicon/blocks.ts';
import { compileLexicon, type WordStatistics } from '../../src/training/lexicon/compile.ts';

const CONTEXT = { before: 7, after: 8 };
const SENTENCES_PER_SAMPLE = 4;

function getInflectedForms({ wordClass, pattern, head }: Rule): string[] {
  const forms = pattern[head].words.flatMap((word) =>
    FORM_TAGS[wordClass ?? 'r'].map((tag) => inflect(word, tag)),
  );
  return forms.includes('be') ? [...forms, 'are', 'were', 'am'] : forms;
}

/** Returns up to `maxCount` sentences per rule that contain the words of its pattern in order. */
function findMatchingSentences(
  rules: readonly Rule[],
  corpus: readonly string[],
  maxCount: number,
): string[] {
  const byWord = new Map<string, { phrase: RegExp; remainingCount: number }[]>();
  for (const rule of rules) {
    const elements = rule.pattern.map((element, index) => ({
      ...element,
      words: index === rule.head ? getInflectedForms(rule) : element.words,
    }));
    const phrase = new RegExp(
      elements.map(({ words, optional }) => `(?:(?:${words.join('|')}) ?)${optional ? '?' : ''}`).join(''),
    );
    const search = { phrase, remainingCount: maxCount };
    const anchor = elements
      .filter((element) => !element.optional)
      .reduce((a, b) => (b.words[0].length > a.words[0].length ? b : a));
    for (const word of new Set(anchor.words)) byWord.set(word, [...(byWord.get(word) ?? []), search]);
  }
  return corpus.filter((sentence) => {
    const text = sentence.charAt(0).toLowerCase() + sentence.slice(1);
    let isSelected = false;
    for (const word of text.split(/[^\p{L}-]+/u)) {
      for (const search of byWord.get(word) ?? []) {
        if (search.remainingCount > 0 && search.phrase.test(text))
          [search.remainingCount, isSelected] = [search.remainingCount - 1, true];
      }
    }
    return isSelected;
  });
}

function formatSnippet({
  match: { tree, start, end },
  options,
  rejectionReason,
}: SubstitutionProposal): string {
  const span = {
    start: Math.min(start, ...options.map((s) => s.start)),
    end: Math.max(end, ...options.map((s) => s.end)),
  };
  const words = (from: number, to: number) =>
    tree.tokens
      .slice(Math.max(from, 0), to)
      .map((token) => token.text)
      .join(' ');
  const outcome = rejectionReason
    ? `✗ ${rejectionReason}`
    : `→ ${options.map((option) => getEditedKeys(tree, span, option.edits).join(' ')).join(' | ')}`;
  const [before, after] = [
    words(span.start - CONTEXT.before, span.start),
    words(span.end, span.end + CONTEXT.after),
  ];
  return `${before} [${words(span.start, span.end)} ${outcome}] ${after}`.replace(/ ([,.;:)])/g, '$1').trim();
}

/** Samples up to `count` proposals with distinct contexts. */
function sampleByContext(proposals: SubstitutionProposal[], count: number): SubstitutionProposal[] {
  const seen = new Set<string>();
  const isNew = ({ match: { tree, start, end, usage } }: SubstitutionProposal) => {
    const contextKey = `${usage.frames[0]} ${tree.getKey(usage.object)} ${tree.getTag(start - 1)} ${tree.getKey(end)}`;
    return !seen.has(contextKey) && !!seen.add(contextKey);
  };
  const distinct = proposals.filter(isNew);
  const step = Math.max(1, distinct.length / count);
  return Array.from(
    { length: Math.min(count, distinct.length) },
    (_, index) => distinct[Math.floor(index * step)],
  );
}

/** Applies rules to sentences, and formats the results for review. */
export class RuleReview {
  private readonly lexicon: Lexicon;
  private readonly rules: Rule[];
  private readonly lines: HeadwordBlock['rules'];

  constructor(
    blocks: readonly HeadwordBlock[],
    facts: WordStatistics,
    private readonly models: Pick<AnalysisModels, 'parser' | 'language'>,
  ) {
    const compiled = compileLexicon(blocks, { ...facts, words: [] });
    this.lexicon = new Lexicon(createMemoryStore(compiled));
    this.rules = compiled.rules;
    this.lines = blocks.flatMap(({ rules }) => rules);
  }

  private getProposals(sentence: string): SubstitutionProposal[] {
    const { models, lexicon } = this;
    const segment = { text: sentence, tokens: tokenize(sentence), locked: [], boundaries: [] };
    const analysis = analyseSegment({ ...models, lexicon }, segment);
    const proposals = proposeRuleReplacements(analysis, { ...DEFAULT_SETTINGS, level: 'strong' });
    return resolveConflicts(proposals.map((proposal) => guardProposal(analysis, proposal)));
  }

  /** Formats every match in `sentence`, including rejected ones. */
  reviewSentence(sentence: string): string[] {
    const proposals = this.getProposals(sentence);
    const accepted = proposals.filter((proposal) => !proposal.rejectionReason);
    const shown = proposals.filter(
      (proposal) =>
        !proposal.rejectionReason || !accepted.some(({ match }) => match.head === proposal.match.head),
    );
    return shown.length > 0 ? [...new Set(shown.map(formatSnippet))] : [`(no match) ${sentence}`];
  }

  /** Formats each rule with up to `samples` accepted matches from `corpus`, and counts of its rejection reasons. */
  reviewCorpus(corpus: readonly string[], samples: number): string[] {
    const { rules } = this;
    const proposals = new Map(rules.map((rule): [Rule, SubstitutionProposal[]] => [rule, []]));
    for (const sentence of findMatchingSentences(rules, corpus, samples * SENTENCES_PER_SAMPLE)) {
      for (const proposal of this.getProposals(sentence)) proposals.get(proposal.match.rule)?.push(proposal);
    }
    return [...proposals].flatMap(([rule, found]) => {
      const accepted = found.filter((proposal) => !proposal.rejectionReason);
      const rejectionCounts = new Map<string, number>();
      for (const { rejectionReason } of found)
        if (rejectionReason)
          rejectionCounts.set(rejectionReason, (rejectionCounts.get(rejectionReason) ?? 0) + 1);
      const topReasons = [...rejectionCounts]
        .sort((a, b) => b[1] - a[1])
        .slice(0, 3)
        .map(([reason, count]) => `${reason}×${count}`);
      const heading = `${this.lines[this.rules.indexOf(rule)].text}   # ${accepted.length}/${found.length} ${topReasons.join(' ')}`;
      return [
        heading.trimEnd(),
        ...sampleByContext(accepted, samples).map((proposal) => `  ${formatSnippet(proposal)}`),
      ];
    });
  }
}
