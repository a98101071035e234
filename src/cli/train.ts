import { Command, Option } from 'commander';
import { DEFAULT_OPTIONS, SMOOTHINGS } from '../training/options.ts';
import { createIntegerParser, parseFraction } from './option-parsers.ts';
import { createTableOptions } from './table-options.ts';
import type { TrainCommandOptions } from './training/run-training.ts';

const defaults = DEFAULT_OPTIONS;

export const trainCommand = new Command('train')
  .description('Train a pbmt-r model, to use with --system pbmt-r --models PATH.')
  .argument('[pairs...]', 'TSV or CSV files: on each row a sentence, then its simpler version')
  .requiredOption(
    '--out <path>',
    'a file ending in .plainsay, or a directory for language.bin and pbmt-r.bin',
  )
  .option('--force', 'replace the files of an earlier model')
  .option('--text <files...>', 'more simple text, for the language model')
  .addOption(
    new Option('--language <file>', 'a language.bin to keep, instead of training one').conflicts([
      'text',
      'order',
      'maxWords',
      'maxNgrams',
      'exportMoses',
    ]),
  )
  .option('--tune <files...>', 'TSV files to tune on: a source sentence, then its references')
  .option('--order <n>', 'the longest n-gram', createIntegerParser(2, 8), defaults.order)
  .option('--max-words <n>', 'the size of the vocabulary', createIntegerParser(10), defaults.maxWords)
  .option('--max-ngrams <n>', 'how many n-grams to keep', createIntegerParser(1), defaults.maxNgrams)
  .option('--max-pairs <n>', 'how many phrase pairs to keep', createIntegerParser(1), defaults.maxPairs)
  .addOption(
    new Option('--smoothing <kind>', 'for phrase counts').choices(SMOOTHINGS).default(defaults.smoothing),
  )
  .option('--rounds <n>', 'rounds of tuning', createIntegerParser(1, 100), defaults.rounds)
  .option(
    '--bleu-floor <fraction>',
    'how much of the BLEU of unchanged input tuning keeps',
    parseFraction,
    defaults.bleuFloor,
  )
  .option('--unguarded', 'let a small model pick the most changed of ten, as in the paper')
  .option('--timings', 'report the CPU time of each stage, and peak memory')
  .option('--export-moses <directory>', 'also write Moses tables, a moses.ini and an ARPA file')
  .addOption(
    new Option('--from-moses <directory>', 'pack such files instead of training').conflicts([
      ...Object.keys(defaults),
      'text',
      'language',
      'tune',
    ]),
  )
  .action(async (files: string[], options: TrainCommandOptions) => {
    const { runTraining } = await import('./training/run-training.ts');
    await runTraining(files, options);
  });
for (const option of createTableOptions()) trainCommand.addOption(option.conflicts('fromMoses'));
