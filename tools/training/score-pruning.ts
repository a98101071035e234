import { Command } from 'commander';
import { loadPbmtR } from '../../src/systems/pbmt-r/system.ts';
import { trainFullModel } from '../../src/training/full-model.ts';
import { Objective } from '../../src/training/tuning/objective.ts';
import { scoreWeights } from '../../src/training/tuning/tune-pbmt-r.ts';
import { createFileModelSource } from '../../src/node/model-files.ts';
import { formatQuality, readTrainingData } from '../../src/cli/training/run-training.ts';

interface Options {
  text?: string[];
  tune: string[];
  models?: string;
}

export const scorePruningCommand = new Command('score-pruning')
  .description('Score a pbmt-r model beside the same model with nothing pruned or quantised.')
  .argument('<pairs...>', 'the pairs that it was trained on')
  .option('--text <files...>', 'the text that it was trained on')
  .requiredOption('--tune <files...>', 'the sets to score')
  .option('--models <directory>', 'a model to use instead of the shipped one')
  .action(async (files: string[], options: Options) => {
    const data = await readTrainingData(files, options);
    const objective = new Objective(data.tuningSets, 0);
    const packed = trainFullModel(data, objective.sources);
    const systems = {
      pruned: await loadPbmtR(createFileModelSource(options.models)),
      full: await loadPbmtR(async (name) => packed[name as keyof typeof packed]),
    };
    for (const [name, system] of Object.entries(systems)) {
      const quality = await scoreWeights(system, objective, systems.pruned.phrases.weights);
      console.log(`${name}: ${formatQuality(quality)}`);
    }
  });
