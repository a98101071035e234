import { writeFile } from 'node:fs/promises';
import { Command, InvalidArgumentError, Option } from 'commander';
import { exportDocument } from '../documents/export.ts';
import { OUTPUT_EXTENSIONS } from '../documents/formats.ts';
import type { FormatName } from '../documents/model.ts';
import { CHECK_NAMES, type CheckName } from '../engine/checks/findings.ts';
import type { Engine } from '../engine/engine.ts';
import { TARGETS } from '../systems/simplifier.ts';
import { checkFile, type FileReport } from './check/check-file.ts';
import {
  CONFIG_FILE_NAME,
  createConfigResolver,
  FAILURE_RULES,
  type ConfigOptions,
  type ResolvedConfig,
} from './check/config.ts';
import { expandFileArguments } from './check/files.ts';
import { formatFindings, formatJson, formatSarif, formatSummary } from './check/reporters.ts';
import { isStandardInput, readInput } from './input.ts';
import { createIntegerParser, createWordsOption } from './option-parsers.ts';
import { ParallelEngine } from './parallel/parallel-engine.ts';
import { findFormatName } from './simplify-jobs.ts';

const EXIT_FINDINGS = 1;
const EXIT_ERROR = 2;

interface Options extends ConfigOptions {
  from?: FormatName;
  fix?: boolean;
  json?: boolean;
  sarif?: boolean;
  quiet?: boolean;
  threads?: number;
}

function parseCheckNames(text: string): CheckName[] {
  const names = text.split(',').map((name) => name.trim()) as CheckName[];
  if (names.every((name) => CHECK_NAMES.includes(name))) return names;
  throw new InvalidArgumentError(`Expected a comma-separated list of ${CHECK_NAMES.join(', ')}.`);
}

/** Checks `path`. With `fix`, it applies the fixes in place and reports on the new contents. */
async function processFile(
  engine: Engine,
  path: string,
  config: ResolvedConfig,
  { from, fix }: Options,
): Promise<FileReport> {
  const format = from ?? findFormatName(path) ?? 'text';
  const input = await readInput(path, format);
  const report = await checkFile(engine, path, input, config.checkOptions);
  const edits = fix ? report.findings.flatMap((finding) => finding.fix ?? []) : [];
  if (edits.length === 0) return report;
  if (format === 'pdf') {
    console.error(`warning: --fix cannot write PDF: file=${path}`);
    return report;
  }
  edits.sort((a, b) => a.start - b.start);
  await writeFile(path, await exportDocument(input.document, edits, format, { source: input.source }));
  const fixedCount = report.findings.filter((finding) => finding.fix).length;
  return {
    ...(await checkFile(engine, path, await readInput(path, format), config.checkOptions)),
    fixedCount,
  };
}

async function checkFiles(fileArguments: string[], options: Options): Promise<number> {
  const paths = await expandFileArguments(fileArguments);
  if (options.fix && paths.some(isStandardInput)) throw new Error('--fix needs files, not standard input.');
  const resolveConfig = createConfigResolver(options);
  // An invalid configuration stops the run before any file is written.
  const configs = await Promise.all(paths.map(resolveConfig));
  const engine = new ParallelEngine({ threadCount: options.threads });
  const reports: FileReport[] = [];
  let exitCode = 0;
  for (const [index, path] of paths.entries()) {
    const config = configs[index];
    if (config.isIgnored(path)) continue;
    try {
      const report = await processFile(engine, path, config, options);
      if (report.warning) console.error(`warning: ${report.warning}`);
      if (!options.json && !options.sarif) process.stdout.write(formatFindings(report, options.quiet));
      if (config.failOn === 'target' ? !report.passes : report.findings.length > 0)
        exitCode ||= EXIT_FINDINGS;
      reports.push(report);
    } catch (error) {
      // One unreadable file does not stop the others.
      console.error(`error: ${(error as Error).message}`);
      exitCode = EXIT_ERROR;
    }
  }
  await engine.dispose();
  if (options.json || options.sarif) process.stdout.write((options.json ? formatJson : formatSarif)(reports));
  else console.error(formatSummary(reports));
  return exitCode;
}

export const checkCommand = new Command('check')
  .description('Report hard words, long sentences, passives, hidden verbs and unexplained acronyms.')
  .argument('[files...]', 'files, directories or globs (default: standard input)')
  .addOption(new Option('--target <level>', "the reader's CEFR level (default: B1)").choices(TARGETS))
  .option('--checks <names>', `the checks to run (default: ${CHECK_NAMES.join(',')})`, parseCheckNames)
  .addOption(createWordsOption())
  .option('--config <file>', `the configuration (default: the nearest ${CONFIG_FILE_NAME} above each file)`)
  .option('--rules-only', 'skip the context model: many times faster, but less sure of word senses')
  .addOption(
    new Option(
      '--fail-on <rule>',
      'exit with 1 on any finding (default), or only when a file fails its target',
    ).choices(FAILURE_RULES),
  )
  .addOption(
    new Option('--from <format>', 'the input format (default: by file extension)').choices([
      ...Object.keys(OUTPUT_EXTENSIONS),
      'pdf',
    ]),
  )
  .option('--fix', 'apply the safe word replacements in place, as tracked changes in Word')
  .addOption(new Option('--json', 'print the reports as JSON').conflicts('sarif'))
  .option('--sarif', 'print the findings as SARIF 2.1.0')
  .option('--quiet', 'print only the findings of the checks that fail the target')
  .option(
    '--threads <n>',
    'the maximum thread count for long input (default: one per core)',
    createIntegerParser(1),
  )
  .addHelpText('after', '\nExit status: 0 for no findings, 1 for findings, 2 for an error.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_ERROR))
  .action(async (files: string[], options: Options, command: Command) => {
    process.exitCode = await checkFiles(files, options).catch((error: Error) =>
      command.error(`error: ${error.message}`),
    );
  });
