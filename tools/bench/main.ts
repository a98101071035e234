import { InvalidArgumentError, Option, program } from 'commander';
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { buildApp } from '../../e2e/support/build.ts';
import { hasShared } from '../../src/testing/shared.ts';
import { timeCommand } from './command.ts';
import { compareDecoders } from './decoder.ts';
import { compareWorker, timeEngine, timeWorker } from './engine.ts';
import { measureResponsiveness } from './responsiveness.ts';
import { measureWallSeconds } from './measure.ts';
import { writeShippedTables } from './moses-tables.ts';
import { timeOtherPages } from './other-pages.ts';
import { timePage } from './page.ts';
import { comparePipelines } from './pipeline.ts';
import { formatDuration, formatInteger } from './report.ts';
import type { Setup } from './setup.ts';
import { measureSize } from './size.ts';
import { timeTrainPage } from './train-page.ts';
import { timeTraining } from './training.ts';

const PARTS = {
  decoder: compareDecoders,
  pipeline: comparePipelines,
  chromium: compareWorker,
  size: measureSize,
  feel: measureResponsiveness,
  engine: timeEngine,
  command: timeCommand,
  worker: timeWorker,
  page: timePage,
  'other-pages': timeOtherPages,
  training: timeTraining,
  'train-page': timeTrainPage,
} satisfies Record<string, (setup: Setup) => Promise<void>>;

type Part = keyof typeof PARTS;
type Options = Pick<Setup, 'rounds' | 'full' | 'moses' | 'fastAlign' | 'plot'> & {
  only?: Part[];
  tables?: string;
};

function memoize<Value>(create: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= create());
}

function parseRounds(rawValue: string): number {
  if (/^[1-9]\d*$/.test(rawValue)) return Number(rawValue);
  throw new InvalidArgumentError('Expected an integer of at least 1.');
}

async function runBenchmarks(
  moses2: string | undefined,
  { only, tables, ...options }: Options,
): Promise<void> {
  if (!hasShared) throw new Error('The bench needs the corpora in ../shared, beside the checkout.');
  if (Boolean(options.moses) !== Boolean(options.fastAlign)) {
    throw new Error('--moses and --fast-align must be specified together.');
  }
  const tempDirectory = mkdtempSync(join(tmpdir(), 'plainsay-bench-'));
  process.on('exit', () => rmSync(tempDirectory, { recursive: true }));
  const setup: Setup = {
    ...options,
    moses2,
    tempDirectory,
    tables: memoize(async () => tables ?? writeShippedTables(join(tempDirectory, 'tables'))),
    dist: memoize(() => {
      execSync('npm run -s example');
      buildApp(join(tempDirectory, 'dist'));
      return join(tempDirectory, 'dist');
    }),
    command: memoize(() => {
      execSync('npm run -s build:lib');
      return 'dist-lib/node/cli.js';
    }),
  };
  const memory = `${formatInteger(totalmem() / 2 ** 30)} GB`;
  console.log(`${cpus()[0].model.trim()}, ${cpus().length} cores, ${memory}, Node ${process.version}`);
  for (const part of only ?? (Object.keys(PARTS) as Part[])) {
    console.error(`\n(${part} took ${formatDuration(await measureWallSeconds(() => PARTS[part](setup)))})`);
  }
}

await program
  .name('npm run bench --')
  .description('Measure speed and size, and print the tables of docs/reference/speed.md.')
  .argument('[moses2]', 'a Moses2 binary to compare with; name it before any option')
  .addOption(new Option('--only <parts...>', 'the parts to run').choices(Object.keys(PARTS)))
  .option('--full', 'also run every feature at the size limit, and train on all the data')
  .option('--rounds <n>', 'the number of timed runs for each side of a comparison', parseRounds, 3)
  .option('--tables <directory>', "Moses's text files to decode with, in place of the shipped model's")
  .option('--moses <directory>', 'a built Moses, with bin/ and scripts/, to compare training with')
  .option('--fast-align <directory>', 'the directory that contains fast_align and atools, for the same')
  .option('--plot <file>', 'write speed against score as an SVG')
  .action(runBenchmarks)
  .parseAsync()
  .catch((error: Error) => program.error(`error: ${error.message}`));
