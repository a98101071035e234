import { convertToEdits } from '../../documents/edits.ts';
import type { Document } from '../../documents/model.ts';
import { segmentDocument } from '../../documents/sentences/segment.ts';
import type { Candidate, Settings } from '../../systems/simplifier.ts';
import { fillWithCopies, type Piece } from '../../text/pieces.ts';
import { overlaps, type Span } from '../../text/span.ts';
import { isCapitalised } from '../../text/tokens.ts';
import type { DocumentResult, SentenceResult } from '../simplify-document.ts';
import type { SentenceChecker } from './check-sentence.ts';
import type { CheckReport, Finding, Match } from './findings.ts';
import { buildReport, type ReportOptions } from './report.ts';

const collapseSpaces = (text: string) => text.replace(/\s+/g, ' ').trim();
const isArticle = (source: string, { start, end }: Span) => /^an?$/i.test(source.slice(start, end));

/** Whether `piece` has a capital only because of a split, which a fix does not include. */
const hasInducedCapital = (source: string, { start, text = '' }: Piece, { text: output }: Candidate) =>
  isCapitalised(text) && !isCapitalised(source.slice(start)) && output.includes(`. ${text}`);

/** Returns a finding with a fix for each word change of the selected candidate. */
function listFixes({ source, candidates, chosen, annotations = [] }: SentenceResult): Match[] {
  const candidate = candidates[chosen];
  return candidate.changes.flatMap(({ kind, reason }, index) => {
    const pieces = candidate.pieces.filter(({ change }) => change === index);
    const mainPieces = pieces.filter((piece) => pieces.length === 1 || !isArticle(source, piece));
    const [main] = mainPieces;
    if (kind !== 'word' || !main || hasInducedCapital(source, main, candidate)) return [];
    const fix = convertToEdits(source, fillWithCopies(source.length, pieces), 0);
    const replacement = collapseSpaces(mainPieces.map(({ text }) => text).join(' … '));
    const annotation = annotations.find(({ start, end }) => start === main.start && end === main.end);
    const others = annotation?.suggestions.map(({ text }) => text) ?? [];
    return {
      check: 'hard-word' as const,
      start: main.start,
      end: main.end,
      reason,
      suggestions: [
        replacement,
        ...others.filter((text) => text.toLowerCase() !== replacement.toLowerCase()),
      ],
      fix,
    };
  });
}

/** Returns the outputs that restructure the span of `finding` in a way that addresses it. */
function listRewordings(
  { candidates, chosen, suggestedCandidates = [] }: SentenceResult,
  finding: Finding,
): string[] {
  const addressesFinding = ({ pieces, changes }: Candidate) =>
    pieces.some((piece) => {
      const kind = piece.change === undefined ? undefined : changes[piece.change].kind;
      return (
        (finding.check === 'long-sentence' ? kind === 'split' || kind === 'list' : kind === 'rewrite') &&
        overlaps(piece, finding)
      );
    });
  return [candidates[chosen], ...suggestedCandidates]
    .filter(addressesFinding)
    .map(({ text }) => collapseSpaces(text));
}

/** Checks each sentence of `document`. `result` is its simplification, which supplies the annotations and the fixes. */
export function checkDocument(
  checkSentence: SentenceChecker,
  document: Document,
  { sentences, warning }: DocumentResult,
  options: Settings & ReportOptions,
): CheckReport {
  const sentenceChecks = segmentDocument(document).map(({ start, context }, index) => {
    const sentence = sentences[index];
    const { source: text, annotations } = sentence;
    const sentenceCheck = checkSentence({ text, context, annotations }, options, listFixes(sentence));
    const findings = sentenceCheck.findings.map((finding) =>
      finding.fix || finding.check === 'hard-word' || finding.check === 'acronym'
        ? finding
        : { ...finding, suggestions: listRewordings(sentence, finding) },
    );
    return { ...sentenceCheck, findings, start };
  });
  return { ...buildReport(sentenceChecks, options), ...(warning && { warning }) };
}
