import { bisectRight, groups } from 'd3-array';
import { useState } from 'react';
import { CHECKS, type CheckResult, type Finding } from '../../../../engine/checks/findings.ts';
import { shiftSpan } from '../../../../text/span.ts';
import { formatCount } from '../../../components/experiments/format.ts';
import { Problem } from '../../../components/shell/Problem.tsx';
import { getErrorMessage } from '../../../stores/view.ts';
import { useEditing } from './editing-state.ts';
import { useReport, type PageReport } from './use-report.ts';

const PAGE_SIZE = 50;
const MAX_SHOWN_POSITIONS = 8;
const MAX_TERM_LENGTH = 60;

const truncateTerm = (term: string) =>
  term.length > MAX_TERM_LENGTH ? `${term.slice(0, MAX_TERM_LENGTH).replace(/ \S*$/, '')} …` : term;

/** The findings of one term, each with a button that selects it in the editor. */
function FindingGroup({ findings, starts }: { findings: Finding[]; starts: number[] }) {
  const editor = useEditing((state) => state.editor);
  const [{ term, reason }] = findings;
  return (
    <li>
      <b>{truncateTerm(term)}</b>
      <span>{reason}</span>
      <span className="finding-positions">
        {findings.slice(0, MAX_SHOWN_POSITIONS).map((finding, index) => {
          const sentenceIndex = bisectRight(starts, finding.start) - 1;
          return (
            <button
              key={index}
              type="button"
              className="link"
              aria-label={`Sentence ${sentenceIndex + 1}: ${truncateTerm(term)}`}
              onClick={() => editor?.selectSpan(sentenceIndex, shiftSpan(finding, -starts[sentenceIndex]))}
            >
              {index === 0 && 'Sentence '}
              {sentenceIndex + 1}
            </button>
          );
        })}
        {findings.length > MAX_SHOWN_POSITIONS && (
          <span className="hint">and {findings.length - MAX_SHOWN_POSITIONS} more</span>
        )}
      </span>
    </li>
  );
}

function CheckSection({
  report,
  result: { check, count, limit, passes },
}: {
  report: PageReport;
  result: CheckResult;
}) {
  const [shownCount, setShownCount] = useState(PAGE_SIZE);
  const { title, guideline } = CHECKS[check];
  const findingGroups = groups(
    report.findings.filter((finding) => finding.check === check),
    ({ term, reason }) => `${term.toLowerCase()} ${reason}`,
  );
  return (
    <details name="check">
      <summary>
        <span className={passes ? 'verdict-tag' : 'verdict-tag fails'}>{passes ? 'Pass' : 'Fail'}</span>{' '}
        <b>{title}</b>{' '}
        <span className="hint">
          {count} found, {limit === 0 ? 'none' : `up to ${limit}`} allowed
        </span>
      </summary>
      <p className="hint">
        Guideline: “{guideline}”, from the US Federal Plain Language Guidelines.
        {(check === 'hard-word' || check === 'acronym') &&
          ' Words that you keep under My words do not count.'}
      </p>
      <ul className="findings" aria-label={title}>
        {findingGroups.slice(0, shownCount).map(([key, findings]) => (
          <FindingGroup key={key} findings={findings} starts={report.starts} />
        ))}
      </ul>
      {findingGroups.length > PAGE_SIZE && (
        <button
          type="button"
          aria-disabled={shownCount >= findingGroups.length}
          onClick={() => setShownCount(shownCount + PAGE_SIZE)}
        >
          {shownCount >= findingGroups.length ? 'All are shown' : 'Show more'}
        </button>
      )}
    </details>
  );
}

function describeVerdict({ isFinal, passes, results, target }: PageReport): string {
  if (!isFinal) return 'Still checking…';
  const failedCount = results.filter((result) => !result.passes).length;
  return passes
    ? `The simplified text passes for a reader at level ${target}.`
    : `The simplified text fails ${failedCount} of ${formatCount(results.length, 'check')} for a reader at level ${target}.`;
}

/** Lists what is still hard in the simplified text. */
export function ReportPanel() {
  const { report, error, retry } = useReport();
  if (error) return <Problem message={getErrorMessage(error)} action={{ label: 'Try again', run: retry }} />;
  return (
    <div className="check-report">
      <p className="report-verdict" role="status">
        {report ? describeVerdict(report) : 'Still checking…'}
      </p>
      {report?.results.map((result) => (
        <CheckSection key={result.check} report={report} result={result} />
      ))}
    </div>
  );
}
