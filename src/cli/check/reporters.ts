import { isAbsolute, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { sum } from 'd3-array';
import packageJson from '../../../package.json' with { type: 'json' };
import { CHECK_NAMES, CHECKS, type Finding } from '../../engine/checks/findings.ts';
import { isStandardInput } from '../input.ts';
import type { FileReport } from './check-file.ts';

const MAX_TERM_LENGTH = 40;

const getFileName = (file: string) => (isStandardInput(file) ? '<stdin>' : file);
const formatCount = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
/** A document's control characters must not reach the terminal. */
const toPrintable = (text: string) => text.replace(/\p{Cc}/gu, ' ');

function describeFinding({ check, term, reason, suggestions, fix }: Finding): string {
  const subject = term.length > MAX_TERM_LENGTH ? `${term.slice(0, MAX_TERM_LENGTH).trimEnd()}…` : term;
  const shown = suggestions.slice(0, fix || check !== 'hard-word' ? 1 : undefined).map((text) => `“${text}”`);
  const advice =
    suggestions[0] === ''
      ? ' Fix: delete it'
      : shown.length > 0
        ? ` ${fix ? 'Fix' : 'Try'}: ${shown.join(', ')}`
        : '';
  return `“${subject}”: ${reason}${advice}`;
}

/** One `file:line:column` line for each finding, then the checks that the file fails. */
export function formatFindings({ file, findings, results, target }: FileReport, isQuiet = false): string {
  const isShown = ({ check }: Finding) =>
    !isQuiet || results.some((result) => result.check === check && !result.passes);
  const lines = findings
    .filter(isShown)
    .map(
      (finding) =>
        `${getFileName(file)}:${finding.line}:${finding.column}: ${describeFinding(finding)} [${finding.check}]`,
    );
  const failures = results
    .filter(({ passes }) => !passes)
    .map(({ check, count, limit }) => `${check} ${count} (limit ${limit})`);
  if (failures.length > 0) lines.push(`${getFileName(file)}: fails target ${target}: ${failures.join(', ')}`);
  return lines.map((line) => `${toPrintable(line)}\n`).join('');
}

export function formatSummary(reports: readonly FileReport[]): string {
  const findings = reports.flatMap((report) => report.findings);
  const fixableCount = findings.filter(({ fix }) => fix).length;
  const fixedCount = sum(reports, (report) => report.fixedCount);
  return [
    `${formatCount(findings.length, 'finding')} in ${formatCount(reports.length, 'file')}`,
    `${formatCount(reports.filter(({ passes }) => !passes).length, 'file')} below target`,
    fixedCount > 0 && `${fixedCount} fixed`,
    fixableCount > 0 && `${fixableCount} fixable with --fix`,
  ]
    .filter(Boolean)
    .join('; ');
}

export const formatJson = (files: readonly FileReport[]): string => `${JSON.stringify({ files })}\n`;

const toUri = (file: string) =>
  isAbsolute(file)
    ? pathToFileURL(file).href
    : getFileName(file).split(sep).map(encodeURIComponent).join('/');

/** A finding is a `warning` if its check fails the file's target, and otherwise a `note`. */
export function formatSarif(reports: readonly FileReport[]): string {
  const rules = CHECK_NAMES.map((id) => ({
    id,
    shortDescription: { text: CHECKS[id].title },
    help: { text: `${CHECKS[id].guideline} (US Federal Plain Language Guidelines)` },
  }));
  const results = reports.flatMap(({ file, findings, results: checkResults }) =>
    findings.map((finding) => {
      const { check, line: startLine, column: startColumn, endLine, endColumn } = finding;
      return {
        ruleId: check,
        level: checkResults.some((result) => result.check === check && result.passes) ? 'note' : 'warning',
        message: { text: describeFinding(finding) },
        locations: [
          {
            physicalLocation: {
              artifactLocation: { uri: toUri(file) },
              region: { startLine, startColumn, endLine, endColumn },
            },
          },
        ],
      };
    }),
  );
  const run = {
    tool: { driver: { name: 'plainsay', version: packageJson.version, rules } },
    columnKind: 'utf16CodeUnits',
    results,
  };
  return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] })}\n`;
}
