import { Command } from 'commander';
import { parseExamples } from '../../src/metrics/examples.ts';
import { loadPlainModels } from '../../src/systems/plain/system.ts';
import { tunePlain } from '../../src/training/tuning/tune-plain.ts';
import { readText } from '../../src/cli/input.ts';
import { createFileModelSource } from '../../src/node/model-files.ts';

export const tunePlainCommand = new Command('tune-plain')
  .description("find the weights by which plain chooses between a rule's alternatives")
  .argument('<files...>', 'tuning sets: a source and its references on each line, separated by tabs')
  .action(async (paths: string[]) => {
    const sets = await Promise.all(paths.map(async (path) => parseExamples(await readText(path), path)));
    for await (const { tuning, sari } of tunePlain(await loadPlainModels(createFileModelSource()), sets))
      console.log(`SARI ${sari.toFixed(3)} ${JSON.stringify(tuning)}`);
  });
