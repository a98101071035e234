import { Command } from 'commander';
import { existsSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { prepareOutputDirectory } from '../../src/cli/training/run-training.ts';
import { parseExamples } from '../../src/metrics/examples.ts';
import { loadSharedModels } from '../../src/systems/baselines/trees/sentence-tree.ts';
import { parsePairs } from '../../src/training/corpus/pairs.ts';
import {
  TREE_BASELINES,
  trainBaselines,
  type BaselineStage,
} from '../../src/training/baselines/trees/train-baselines.ts';
import { readText } from '../../src/cli/input.ts';
import { createFileModelSource, SHIPPED_MODEL_DIRECTORY, writeModel } from '../../src/node/model-files.ts';
import { ProgressDisplay } from '../../src/cli/training/progress-display.ts';

const STAGES: Record<BaselineStage, string> = {
  parsing: 'Aligning and parsing',
  zhu: 'Training zhu',
  'tuning zhu': 'Tuning zhu',
  'qg-ilp': 'Training qg-ilp',
  'tuning qg-ilp': 'Tuning qg-ilp',
};

async function runBaselineTraining(
  files: string[],
  { out, force, tune }: { out: string; force?: boolean; tune?: string },
) {
  const pairs = (await Promise.all(files.map(async (file) => parsePairs(await readText(file), file)))).flat();
  const examples = tune === undefined ? [] : parseExamples(await readText(tune), tune);
  await prepareOutputDirectory(
    out,
    TREE_BASELINES.map((baseline) => `${baseline}.bin`),
    force,
  );
  // `--models` requires these shared models in the same directory.
  for (const file of ['language.bin', 'syntax.bin'])
    if (!existsSync(join(out, file))) await copyFile(join(SHIPPED_MODEL_DIRECTORY, file), join(out, file));

  const display = new ProgressDisplay();
  const packed = await trainBaselines(
    { pairs, examples },
    await loadSharedModels(createFileModelSource(out)),
    {
      onProgress: (stage, fraction) => display.update(STAGES[stage], fraction),
      onParsed: (count) =>
        display.printLine(`Learning from ${count.toLocaleString('en')} rewritten sentences.`),
      onTuned: (baseline, { sets: [{ sari, bleu }] }) =>
        display.printLine(`Tuned ${baseline} to SARI ${sari.toFixed(2)} and BLEU ${bleu.toFixed(2)}.`),
    },
  );
  for (const baseline of TREE_BASELINES) await writeModel(out, baseline, packed[baseline]);
  display.printLine(`Wrote zhu.bin and qg-ilp.bin to ${out}.`);
}

export const trainBaselinesCommand = new Command('train-rivals')
  .description('Train zhu and qg-ilp, to use with --system NAME --models DIRECTORY.')
  .argument('<pairs...>', 'TSV files: on each row a sentence or paragraph, a tab, then its simpler version')
  .requiredOption('--out <directory>', 'where to write zhu.bin and qg-ilp.bin')
  .option('--force', 'replace the files of earlier models')
  .option('--tune <file>', 'a TSV file to tune on: a source sentence, then its references')
  .action(runBaselineTraining);
