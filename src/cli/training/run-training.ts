import { existsSync } from 'node:fs';
import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { extractExamples, type Example } from '../../metrics/examples.ts';
import { decompressModel } from '../../models/compression.ts';
import { mapSequentially } from '../../models/map-sequentially.ts';
import { TRAINED_EXTENSION, writeTrainedModel } from '../../models/trained-model.ts';
import { MOSES_FILES } from '../../training/formats/moses-weights.ts';
import type { Quality } from '../../training/tuning/objective.ts';
import type { TrainingOptions } from '../../training/options.ts';
import { extractPairs } from '../../training/corpus/pairs.ts';
import { STAGE_LABELS } from '../../training/progress.ts';
import { packModel, train, type TrainingData, type TrainingListener } from '../../training/train.ts';
import { readText } from '../input.ts';
import { readTableFile, type TableOptions } from '../table-options.ts';
import { writeModel } from '../../node/model-files.ts';
import { MOSES_INI, readMosesDirectory, writeMosesDirectory } from './moses-directory.ts';
import { ProgressDisplay } from './progress-display.ts';
import { StageTimer } from './stage-timer.ts';

export interface TrainCommandOptions extends TrainingOptions, TableOptions {
  out: string;
  force?: boolean;
  text?: string[];
  language?: string;
  tune?: string[];
  exportMoses?: string;
  fromMoses?: string;
  timings?: boolean;
}

const MODELS = ['language', 'pbmt-r'] as const;

const formatCount = (value: number) => value.toLocaleString('en');

export const formatQuality = ({ sets }: Quality): string =>
  sets.map(({ sari, bleu }) => `SARI ${sari.toFixed(2)}, BLEU ${bleu.toFixed(2)}`).join('; ');

function createListener(display: ProgressDisplay, timer: StageTimer): TrainingListener {
  return {
    onProgress: (stage, fraction) => {
      timer.startStage(STAGE_LABELS[stage]);
      display.update(STAGE_LABELS[stage], fraction);
    },
    onFiltered: ({ rows, dropped }) =>
      display.printLine(
        `Kept ${formatCount(rows.length)} ${rows.length === 1 ? 'pair' : 'pairs'}. Dropped ${formatCount(dropped.length)} for length, ` +
          `${formatCount(dropped.repeated)} as repeats and ${formatCount(dropped.unrelated)} as unrelated.`,
      ),
    onPhrases: ({ kept, extracted }) =>
      display.printLine(`Found ${formatCount(extracted)} phrase pairs. The table has ${formatCount(kept)}.`),
    onRound: (round) => display.printLine(formatQuality(round)),
  };
}

export async function readTrainingData(
  files: string[],
  {
    text = [],
    tune = [],
    language,
    ...tableOptions
  }: Pick<TrainCommandOptions, 'text' | 'tune' | 'language'> & TableOptions,
): Promise<TrainingData & { tuningSets: Example[][] }> {
  return {
    pairs: (
      await mapSequentially(files, async (file) => extractPairs(await readTableFile(file, tableOptions)))
    ).flat(),
    tuningSets: await mapSequentially(tune, async (file) => extractExamples(await readTableFile(file))),
    texts: await mapSequentially(text, (file) => readText(file)),
    language: language === undefined ? undefined : await decompressModel(await readFile(language)),
  };
}

/** Creates `directory`, and throws before training starts if one of `files` exists and `force` is not set. */
export async function prepareOutputDirectory(
  directory: string,
  files: string[],
  force = false,
): Promise<void> {
  const existingPath = files.map((file) => join(directory, file)).find(existsSync);
  if (existingPath && !force)
    throw new Error(`${existingPath} exists. Choose another name, or add --force to replace it.`);
  await mkdir(directory, { recursive: true }).catch((cause: Error) => {
    throw new Error(`Cannot create the directory ${directory}: ${cause.message}`, { cause });
  });
}

export async function runTraining(files: string[], options: TrainCommandOptions): Promise<void> {
  const { out, force, fromMoses, exportMoses } = options;
  if (files.length > 0 === Boolean(fromMoses)) {
    throw new Error('Give either files of pairs, before any option, or --from-moses DIRECTORY.');
  }
  const isOneFile = out.toLowerCase().endsWith(TRAINED_EXTENSION);
  const paths = isOneFile ? [out] : MODELS.map((name) => join(out, `${name}.bin`));
  await prepareOutputDirectory(
    dirname(paths[0]),
    paths.map((path) => basename(path)),
    force,
  );
  if (exportMoses)
    await prepareOutputDirectory(exportMoses, [MOSES_INI, ...Object.values(MOSES_FILES)], force);

  const timer = new StageTimer('Reading files');
  const imported = fromMoses ? await readMosesDirectory(fromMoses) : undefined;
  const display = new ProgressDisplay();
  const { tables, packed, used } = imported
    ? { tables: imported, packed: packModel(imported), used: 0 }
    : await train(await readTrainingData(files, options), options, createListener(display, timer));
  if (tables.rerankMargin !== undefined) {
    display.printLine(
      `This model is small, so it picks only among outputs within ${tables.rerankMargin} of the best score. Add --unguarded to lift that limit.`,
    );
  }
  timer.startStage('Writing files');
  if (isOneFile) await writeFile(out, await writeTrainedModel({ packed, pairs: used }));
  else for (const name of MODELS) await writeModel(out, name, packed[name]);
  for (const path of paths) {
    display.printLine(`Wrote ${path} (${((await stat(path)).size / 1e6).toFixed(2)} MB).`);
  }
  if (exportMoses) await writeMosesDirectory(exportMoses, tables);
  if (options.timings) display.printLine(timer.formatReport());
}
