import { sum } from 'd3-array';
import { inferContext } from '../../documents/sentences/context.ts';
import { VisibleText } from '../../documents/sentences/visible-text.ts';
import { parseAroundBrackets } from '../../syntax/brackets.ts';
import type { Parser } from '../../syntax/parser.ts';
import { findTermsInText } from '../../syntax/terms.ts';
import { Tree } from '../../syntax/tree.ts';
import type { AnalysisModels } from '../../systems/plain/analyse/analysis.ts';
import { isEnglishProse } from '../../systems/plain/analyse/english.ts';
import { MAX_SENTENCE_TOKENS } from '../../systems/plain/analyse/segments.ts';
import type { Settings } from '../../systems/simplifier.ts';
import { formatGloss, isHard, type Annotation } from '../../text/annotations.ts';
import { findEnclosures } from '../../text/enclosures.ts';
import { overlaps, shiftSpan, type Span } from '../../text/span.ts';
import { tokenize } from '../../text/tokens.ts';
import { isLongSentence, MAX_PLAIN_SENTENCE_WORDS, measureSentences, type WordLookup } from '../review.ts';
import { findAcronyms } from './acronyms.ts';
import { CHECKS, type Match, type SentenceCheck, type SentenceToCheck } from './findings.ts';
import { findHiddenVerbs } from './hidden-verbs.ts';
import { findPassives } from './passives.ts';
import { isProbablyKnown } from './senses.ts';

/** `fixes` are findings that have a `fix`, in the offsets of the sentence's text. */
export type SentenceChecker = (
  sentence: SentenceToCheck,
  settings: Settings,
  fixes?: readonly Match[],
) => SentenceCheck;

const ACRONYM_REASON = 'The text never says what this stands for. Write it out the first time.';

function describeHardWord(annotation: Annotation, { target }: Settings): Match {
  const { start, end, isRare, suggestions } = annotation;
  const reason = isRare
    ? 'This word is rare. Explain it, or use a more common one.'
    : `This is above level ${target}. It means: ${formatGloss(annotation)}.`;
  return { check: 'hard-word', start, end, reason, suggestions: suggestions.map(({ text }) => text) };
}

/** Returns `matches` and `fixes`. A hidden verb or an acronym that a fix replaces is one finding. */
function addFixes(matches: readonly Match[], fixes: readonly Match[]): Match[] {
  const isFixedBy = (match: Match, fix: Match) =>
    (match.check === 'hidden-verb' || match.check === 'acronym') &&
    fix.start <= match.start &&
    fix.end >= match.end;
  return [
    ...matches.filter((match) => !fixes.some((fix) => isFixedBy(match, fix))),
    ...fixes.map((fix) => {
      const match = matches.find((other) => other.check === 'hidden-verb' && isFixedBy(other, fix));
      return match ? { ...fix, check: match.check, reason: match.reason } : fix;
    }),
  ];
}

/** Runs the checks that need tokens or a parse on one sentence with no markup. */
function inspectSyntax(
  text: string,
  parser: Parser,
  lookup: WordLookup,
): { matches: Match[]; explained: string[] } {
  const tokens = tokenize(text);
  if (tokens.length === 0 || !isEnglishProse(text, tokens)) return { matches: [], explained: [] };
  const { uses, explained } = findAcronyms(tokens, lookup);
  const matches = uses.map((span): Match => ({ ...span, check: 'acronym', reason: ACRONYM_REASON }));
  if (tokens.length <= MAX_SENTENCE_TOKENS) {
    const tree = new Tree(text, tokens, parseAroundBrackets(parser, tokens));
    // An author cannot reword a quotation.
    const quotations = findEnclosures(text, tokens).filter(({ kind }) => kind === 'quotation');
    const isUnquoted = (match: Match) => !quotations.some((quotation) => overlaps(quotation, match));
    matches.push(...[...findPassives(tree), ...findHiddenVerbs(tree)].filter(isUnquoted));
  }
  const toCharacters = (match: Match) => ({
    ...match,
    start: tokens[match.start].start,
    end: tokens[match.end - 1].end,
  });
  return { matches: matches.map(toCharacters), explained };
}

export const createSentenceChecker =
  ({ parser, dictionary }: AnalysisModels, lookup: WordLookup): SentenceChecker =>
  ({ text, context = inferContext(text), annotations = [] }, settings, fixes = []) => {
    const visible = new VisibleText(text, context.markup);
    const sentences = measureSentences(visible.text);
    const inspections = sentences.map((sentence) => {
      const { matches, explained } = inspectSyntax(
        visible.text.slice(sentence.start, sentence.end),
        parser,
        lookup,
      );
      const { start, end, words } = sentence;
      const shifted = matches.map((match) => shiftSpan(match, start));
      const reason = `This sentence has ${words} words. Keep to ${MAX_PLAIN_SENTENCE_WORDS} or fewer, with one idea in each.`;
      if (isLongSentence(sentence)) shifted.push({ check: 'long-sentence', start, end, reason });
      return { matches: shifted, explained };
    });
    const syntaxMatches = inspections
      .flatMap(({ matches }) => matches)
      .map((match) => ({
        ...match,
        start: visible.toSourceOffset(match.start, 'after'),
        end: visible.toSourceOffset(match.end, 'before'),
      }));

    const overlapsAny = (spans: readonly Span[], span: Span) => spans.some((other) => overlaps(other, span));
    const acronyms = syntaxMatches.filter(({ check }) => check === 'acronym');
    const hardWords = annotations
      .filter((annotation) => isHard(annotation) && !overlapsAny([...acronyms, ...fixes], annotation))
      .filter(
        (annotation) =>
          !settings.rulesOnly ||
          !isProbablyKnown(
            dictionary,
            annotation,
            text.slice(annotation.start, annotation.end),
            settings.target,
          ),
      )
      .map((annotation) => describeHardWord(annotation, settings));
    // A protected term is one that the author has accepted.
    const exemptSpans = [...(context.locked ?? []), ...findTermsInText(text, settings.protectedTerms)];
    const findings = [...addFixes(syntaxMatches, fixes), ...hardWords]
      .filter((match) => match.check === 'long-sentence' || !overlapsAny(exemptSpans, match))
      .sort((a, b) => a.start - b.start || b.end - a.end)
      .map((match) => {
        const { start, end } = visible.toVisibleSpan(match);
        const term = visible.text.slice(start, end).replace(/\s+/g, ' ');
        return { suggestions: [], ...match, term, guideline: CHECKS[match.check].guideline };
      });
    return {
      findings,
      explainedAcronyms: inspections.flatMap(({ explained }) => explained),
      wordCount: sum(sentences, ({ words }) => words),
      sentenceCount: sum(sentences, (sentence) => sentence.sentences),
    };
  };
