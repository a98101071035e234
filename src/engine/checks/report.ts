import { sum } from 'd3-array';
import type { Target } from '../../systems/simplifier.ts';
import { shiftSpan } from '../../text/span.ts';
import {
  CHECK_NAMES,
  CHECKS,
  type CheckName,
  type CheckReport,
  type Finding,
  type SentenceCheck,
  type TextSize,
} from './findings.ts';

export interface ReportOptions {
  target: Target;
  /** Default: all. */
  checks?: readonly CheckName[];
}

/** Returns the report of a text of `size` that has `findings`, with the verdict of each of `checks`. */
export function evaluateFindings(
  findings: readonly Finding[],
  { wordCount, sentenceCount }: TextSize,
  { target, checks = CHECK_NAMES }: ReportOptions,
): CheckReport {
  const size = { wordCount, sentenceCount };
  const results = CHECK_NAMES.filter((check) => checks.includes(check)).map((check) => {
    const { unit, maxShares } = CHECKS[check];
    const count = findings.filter((finding) => finding.check === check).length;
    const limit = Math.round(maxShares[target] * size[unit]);
    return { check, count, limit, passes: count <= limit };
  });
  return {
    target,
    ...size,
    passes: results.every(({ passes }) => passes),
    results,
    findings: findings.filter(({ check }) => checks.includes(check)),
  };
}

/** Combines the checks of a document's sentences, each at offset `start`. An acronym is reported at its first use only. */
export function buildReport(
  sentences: readonly (SentenceCheck & { start: number })[],
  options: ReportOptions,
): CheckReport {
  const knownAcronyms = new Set(sentences.flatMap(({ explainedAcronyms }) => explainedAcronyms));
  function isReported({ check, term }: Finding): boolean {
    if (check !== 'acronym') return true;
    const acronym = term.replace(/s$/, '');
    return !knownAcronyms.has(acronym) && Boolean(knownAcronyms.add(acronym));
  }
  const findings = sentences.flatMap(({ start, findings }) =>
    findings.filter(isReported).map((finding) => ({
      ...shiftSpan(finding, start),
      ...(finding.fix && { fix: finding.fix.map((edit) => shiftSpan(edit, start)) }),
    })),
  );
  const size = {
    wordCount: sum(sentences, ({ wordCount }) => wordCount),
    sentenceCount: sum(sentences, ({ sentenceCount }) => sentenceCount),
  };
  return evaluateFindings(findings, size, options);
}
