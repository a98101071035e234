import { program } from 'commander';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createFileModelSource, SHIPPED_MODEL_DIRECTORY, writeModel } from '../../src/node/model-files.ts';
import { loadContextScorer } from '../../src/systems/plain/score/context-scorer.ts';
import { loadPlainModels } from '../../src/systems/plain/system.ts';
import { readBlocks } from '../lexicon/sources.ts';
import { calibrateScorer } from './calibrate.ts';
import { drawChoiceSections } from './choice-sheets.ts';
import { drawContextSections } from './context-sheets.ts';
import { DATA_DIRECTORY, readTrainingSentences } from './corpus.ts';
import { exportExamples, exportTargets } from './examples.ts';
import { drawPlanSections } from './plan-sheets.ts';
import { packNetwork } from './pack.ts';
import { readAnswers, writeSheets, type SheetSection } from './sheets.ts';

const SHEET_CHARACTERS = 88_000;
const TRAINER = fileURLToPath(new URL('python/train.py', import.meta.url));
const CALIBRATION_FILE = new URL('../../src/systems/plain/score/calibration.json', import.meta.url);

const source = createFileModelSource();
const models = await loadPlainModels(source);
const readSentences = () => readTrainingSentences(program.opts<{ corpora: string }>().corpora);

function saveSheets(directory: string, prefix: string, sections: readonly SheetSection[]): void {
  const sheetCount = writeSheets(directory, prefix, sections, SHEET_CHARACTERS);
  console.log(
    `${sections.flatMap(({ items }) => items).length} items on ${sheetCount} sheets in ${directory}`,
  );
}

const packModel = (directory: string): Promise<void> =>
  writeModel(SHIPPED_MODEL_DIRECTORY, 'context', packNetwork(readFileSync(join(directory, 'network.zip'))));

async function calibrate(): Promise<void> {
  const { weights, report } = await calibrateScorer(
    models,
    await loadContextScorer(source, models.language),
    readSentences(),
  );
  writeFileSync(CALIBRATION_FILE, `${JSON.stringify(weights, undefined, 2)}\n`);
  console.log(report.join('\n'));
}

program
  .name('context-model')
  .description('Labels and trains the context model: see docs/internals/context-model.md.')
  .option('--corpora <directory>', 'the directory of the corpora', '../shared/corpora');

program
  .command('rebuild <directory> [trainer-arguments...]')
  .description('export, train, pack and calibrate; run it again with the same work directory to resume')
  .action(async (directory: string, trainerArguments: string[]) => {
    const sentences = readSentences();
    exportExamples(directory, models, readBlocks().blocks, sentences);
    exportTargets(directory, models, sentences);
    execFileSync('python3', [TRAINER, directory, ...trainerArguments], { stdio: 'inherit' });
    await packModel(directory);
    await calibrate();
  });

program
  .command('pack <directory>')
  .description("write context.bin from the trainer's network.zip")
  .action(packModel);
program.command('calibrate').description('fit calibration.json on the held-out labels').action(calibrate);

program
  .command('draw-contexts <directory> <round>')
  .description('write sheets of unlabelled contexts, grouped by headword')
  .option(
    '--density <factor>',
    'labels per entry, as a multiple of the square root of its frequency',
    Number,
    1,
  )
  .action((directory: string, round: string, { density }: { density: number }) =>
    saveSheets(
      directory,
      `contexts-${round}`,
      drawContextSections(models.dictionary, readSentences(), density),
    ),
  );

program
  .command('draw-choices <directory> <round> <work-directory>')
  .description("write sheets of the last rebuild's unlabelled choices near the threshold")
  .action((directory: string, round: string, workDirectory: string) =>
    saveSheets(
      directory,
      `choices-${round}`,
      drawChoiceSections(join(workDirectory, 'predictions.json'), readSentences()),
    ),
  );

program
  .command('draw-plans <directory> <round>')
  .description("write sheets of the system's own unlabelled restructurings")
  .option('--skip <count>', 'sentences that earlier rounds have read', Number, 0)
  .option('--sentences <count>', 'sentences to read', Number, 10_000)
  .option('--per-pattern <count>', 'the most restructurings of one pattern', Number, 2000)
  .action((directory: string, round: string, { skip, sentences, perPattern }: Record<string, number>) =>
    saveSheets(
      directory,
      `plans-${round}`,
      drawPlanSections(models, readSentences().slice(skip, skip + sentences), perPattern),
    ),
  );

program
  .command('import <directory>')
  .description('write the answers of each sheet to data/labels, and report missing or invalid answers')
  .action((directory: string) => {
    for (const name of readdirSync(directory).filter((file) => file.endsWith('.answers'))) {
      const sheetName = basename(name, '.answers');
      const { labelLines, errors } = readAnswers(join(directory, sheetName));
      writeFileSync(
        join(DATA_DIRECTORY, 'labels', `${sheetName.replace('-', '/')}.txt`),
        `${labelLines.join('\n')}\n`,
      );
      if (errors.length > 0) console.error(`${name}: ${errors.length} errors, the first at ${errors[0]}`);
    }
  });

await program.parseAsync();
