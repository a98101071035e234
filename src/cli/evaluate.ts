import { Command, Option } from 'commander';
import { inferLineContext } from '../documents/sentences/context.ts';
import { createEngine } from '../index.ts';
import { evaluateOutputs, type Evaluation } from '../metrics/evaluation.ts';
import { extractExamples, parseOutputs, repeatsReferences, type Example } from '../metrics/examples.ts';
import { mapSequentially } from '../models/map-sequentially.ts';
import { SYSTEM_NAMES, type SystemName } from '../systems/registry.ts';
import { DEFAULT_SETTINGS, LEVELS, type Level } from '../systems/simplifier.ts';
import { extractVersions } from '../text/parallel-table.ts';
import { readText } from './input.ts';
import { createTableOptions, readTableFile, type TableOptions } from './table-options.ts';

interface Options extends TableOptions {
  system?: SystemName;
  level: Level;
  models?: string;
  outputs?: string;
  json?: boolean;
}

interface Report extends Evaluation {
  /** The fraction of sentences for which a system listed all the candidates asked for. */
  fullLists?: number;
}

async function evaluateSystem(examples: Example[], system: SystemName, options: Options): Promise<Report> {
  const engine = await createEngine({ models: options.models });
  let fullLists = 0;
  const outputs = await mapSequentially(examples, async ({ source }) => {
    const { candidates, chosen } = await engine.simplifySentence(
      source,
      { system, level: options.level },
      inferLineContext(source),
    );
    if (candidates.length === DEFAULT_SETTINGS.listSize) fullLists++;
    return candidates[chosen].text;
  });
  return { ...evaluateOutputs(examples, outputs), fullLists: fullLists / examples.length };
}

async function evaluate(file: string, options: Options): Promise<Report> {
  const { system, outputs: outputFile, outputColumn } = options;
  if (!system && !outputFile && !outputColumn)
    throw new Error('Say what to score, with --system NAME or --outputs FILE or --output-column COLUMN.');
  const table = await readTableFile(file, options);
  const examples = extractExamples(table);
  if (system) return evaluateSystem(examples, system, options);
  const outputs = outputFile
    ? parseOutputs(await readText(outputFile), outputFile, examples.length)
    : extractVersions(table).map(({ outputs }) => outputs[0]);
  if (repeatsReferences(outputs, examples))
    console.error(
      'The outputs are the same as a column of references. Choose others with --reference-columns.',
    );
  return evaluateOutputs(examples, outputs);
}

function formatReport(report: Report): string {
  const formatDecimal = (value: number) => value.toFixed(2);
  const formatPercent = (fraction: number) => `${(100 * fraction).toFixed(1)}%`;
  const rows = [
    ['Sentences', String(report.sentences)],
    ['SARI', formatDecimal(report.sari)],
    ['  add', formatDecimal(report.add)],
    ['  keep', formatDecimal(report.keep)],
    ['  delete', formatDecimal(report.delete)],
    ['BLEU', formatDecimal(report.bleu)],
    ['NIST', formatDecimal(report.nist)],
    ['Flesch-Kincaid grade', formatDecimal(report.grade)],
    ['  of the sources', formatDecimal(report.sourceGrade)],
    ['Words per sentence', formatDecimal(report.sentenceLength)],
    ['  of the sources', formatDecimal(report.sourceSentenceLength)],
    ['Mean word edits', formatDecimal(report.editDistance)],
    ['Unedited', formatPercent(report.unedited)],
    ['Length kept', formatPercent(report.lengthKept)],
  ];
  if (report.fullLists !== undefined) rows.push(['Full 10-best lists', formatPercent(report.fullLists)]);
  return rows.map(([label, value]) => label.padEnd(22) + value.padStart(7)).join('\n');
}

export const evaluateCommand = new Command('evaluate')
  .description('Score a system, or a file of outputs, against reference simplifications.')
  .argument('<references>', 'a TSV file: on each row a source sentence, then its references')
  .addOption(new Option('--system <name>', 'the system to run on the sources').choices(SYSTEM_NAMES))
  .addOption(
    new Option('--level <level>', 'how much to change').choices(LEVELS).default(DEFAULT_SETTINGS.level),
  )
  .option('--models <directory>', 'models to use instead of the shipped ones')
  .addOption(
    new Option('--outputs <file>', 'one output a line, or - for standard input').conflicts([
      'system',
      'level',
      'models',
    ]),
  )
  .addOption(
    new Option('--output-column <column>', 'score this column of the table').conflicts([
      'system',
      'level',
      'models',
      'outputs',
    ]),
  )
  .option('--json', 'print one JSON object instead of a table')
  .action(async (file: string, options: Options) => {
    const report = await evaluate(file, options);
    console.log(options.json ? JSON.stringify(report) : formatReport(report));
  });
for (const option of createTableOptions()) evaluateCommand.addOption(option);
