import { Command, InvalidArgumentError, Option } from 'commander';
import { convertDocument } from '../documents/convert/convert.ts';
import { exportDocument } from '../documents/export.ts';
import { OUTPUT_EXTENSIONS } from '../documents/formats.ts';
import { mergeWordLists } from '../engine/word-list.ts';
import type { DocumentResult } from '../index.ts';
import { DEFAULT_SYSTEM, SYSTEM_NAMES, type SystemName } from '../systems/registry.ts';
import {
  DEFAULT_SETTINGS,
  LEVELS,
  MAX_LIST_SIZE,
  TARGETS,
  type Level,
  type Target,
} from '../systems/simplifier.ts';
import { readInput, readWordLists, type Input } from './input.ts';
import { renderJsonStream, renderTextStream, simplifyLineStream } from './line-stream.ts';
import { createIntegerParser, createWordsOption } from './option-parsers.ts';
import { writeOutputFile, writeStandardOutput } from './output.ts';
import { ParallelEngine } from './parallel/parallel-engine.ts';
import { ProgressBar } from './progress-bar.ts';
import { getInputSize, planJobs, separateFileNames, type FileOptions, type Job } from './simplify-jobs.ts';

interface Options extends FileOptions {
  system: SystemName;
  level: Level;
  target: Target;
  explain?: 'inline';
  rulesOnly?: boolean;
  split: boolean;
  protect?: string[];
  writer?: string;
  reader?: string;
  words?: string[];
  listSize: number;
  apply?: boolean;
  models?: string;
  threads?: number;
}

function parseListSize(optionValue: string): number {
  const size = Number(optionValue);
  if (Number.isInteger(size) && size >= 1 && size <= MAX_LIST_SIZE) return size;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_LIST_SIZE}.`);
}

async function renderOutput(
  job: Job,
  { source, document }: Input,
  result: DocumentResult,
  { json, apply }: Options,
): Promise<string | Uint8Array> {
  const { outputFormat, outputPath } = job;
  const isPrintedAsUtf8 =
    outputPath === undefined && (outputFormat === 'text' || outputFormat === 'markdown');
  if (isPrintedAsUtf8 && !json) return convertDocument(document, result.edits, outputFormat);
  // The offsets of a format with its own markup index its visible text, so that text is included.
  if (json)
    return `${JSON.stringify(/text|markdown/.test(document.format) ? result : { ...result, text: document.text })}\n`;
  return exportDocument(document, result.edits, outputFormat, { source, trackChanges: !apply });
}

function reportProblems({ inputPath }: Job, result: DocumentResult, printLine: (text: string) => void): void {
  if (result.warning) printLine(`warning: ${result.warning}`);
  for (const { start, end } of result.sentences.filter(({ failed }) => failed))
    printLine(
      `warning: A sentence was left unedited after an error: file=${inputPath}, start=${start}, end=${end}`,
    );
}

async function simplifyFiles(fileArguments: string[], options: Options): Promise<void> {
  const { system, level, target, explain, rulesOnly, split, listSize, lines, json, models } = options;
  const { files, terms } = separateFileNames(fileArguments, options.protect);
  const jobs = planJobs(files, options);
  const progress = new ProgressBar(jobs.map(({ inputPath }) => getInputSize(inputPath)));
  const engine = new ParallelEngine({
    models,
    threadCount: options.threads,
    onProgress: (fraction) => progress.update(fraction),
    onWarning: (message) => progress.printLine(`warning: ${message}`),
  });
  const engineOptions = {
    system,
    level,
    target,
    explain,
    rulesOnly,
    annotate: json === true,
    split,
    listSize,
    lines,
    writer: options.writer,
    reader: options.reader,
    ...mergeWordLists(await readWordLists(options.words), { protectedTerms: terms }),
  };
  await engine.loadSystem({ ...engineOptions, rulesOnly: true });

  async function* generateOutput(job: Job): AsyncGenerator<string | Uint8Array> {
    const { inputPath, inputFormat, outputFormat } = job;
    const reportJobProblems = (result: DocumentResult) =>
      reportProblems(job, result, (line) => progress.printLine(line));
    if (lines && (json || outputFormat === inputFormat)) {
      const format = inputFormat === 'markdown' ? inputFormat : 'text';
      const results = simplifyLineStream(inputPath, reportJobProblems, ({ text, byteCount }) => {
        progress.startPart(byteCount);
        return engine.simplify(text, { ...engineOptions, format });
      });
      yield* json ? renderJsonStream(results) : renderTextStream(results);
    } else {
      const input = await readInput(inputPath, inputFormat, lines);
      progress.startPart(input.source.length);
      const result = await engine.simplify(input.document, engineOptions);
      reportJobProblems(result);
      yield renderOutput(job, input, result, options);
    }
  }

  let separator = '';
  for (const job of jobs) {
    try {
      if (job.outputPath !== undefined) await writeOutputFile(job.outputPath, generateOutput(job));
      else {
        let prefix = separator;
        for await (const output of generateOutput(job)) {
          if (process.stdout.isTTY) progress.clear();
          await writeStandardOutput(prefix, output);
          prefix = '';
          separator = json || (lines && typeof output === 'string' && /[\r\n]$/.test(output)) ? '' : '\n';
        }
      }
    } catch (error) {
      // One unreadable file does not stop the others.
      progress.printLine(`error: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
  progress.clear();
  await engine.dispose();
}

export const simplifyCommand = new Command('simplify')
  .description('Simplify documents. All that is not edited comes back as it was.')
  .argument('[files...]', 'text, Markdown, HTML, Word or PDF files (default: standard input)')
  .addOption(
    new Option('--from <format>', 'the input format (default: by file extension)').choices([
      ...Object.keys(OUTPUT_EXTENSIONS),
      'pdf',
    ]),
  )
  .addOption(
    new Option(
      '--to <format>',
      'the output format (default: by the extension of --output, or as the input)',
    ).choices(Object.keys(OUTPUT_EXTENSIONS)),
  )
  .option('-o, --output <path>', 'the file or directory to write to (default: standard output)')
  .option('--apply', 'write Word edits directly, not as tracked changes')
  .option('--force', 'let --output overwrite an input file')
  .addOption(new Option('--system <name>', 'the system to use').choices(SYSTEM_NAMES).default(DEFAULT_SYSTEM))
  .addOption(
    new Option('--level <level>', 'how much to change').choices(LEVELS).default(DEFAULT_SETTINGS.level),
  )
  .addOption(
    new Option('--target <level>', "the reader's CEFR level")
      .choices(TARGETS)
      .default(DEFAULT_SETTINGS.target),
  )
  .addOption(
    new Option('--explain <where>', 'put an explanation after the first use of each hard term').choices([
      'inline',
    ]),
  )
  .option('--rules-only', 'skip the context model: many times faster, but replaces fewer words')
  .option('--writer <names>', 'what the text calls its writer, who becomes "we"; separate names with ";"')
  .option('--reader <names>', 'what the text calls its reader, who becomes "you"')
  .option('--no-split', 'never split a sentence or make it a list')
  .option('--protect <terms...>', 'words or phrases never to change')
  .addOption(createWordsOption())
  .option('--list-size <n>', 'how many candidates to choose from', parseListSize, DEFAULT_SETTINGS.listSize)
  .option('--lines', 'take each line as one sentence, and stream one line for it, with no size limit')
  .option('--json', 'print every sentence with its candidates')
  .option(
    '--threads <n>',
    'the maximum thread count for long input (default: one per core)',
    createIntegerParser(1),
  )
  .option('--models <path>', 'use this directory of models, or .plainsay file, in place of the shipped ones')
  .action(simplifyFiles);
