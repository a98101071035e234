import { Argument, Command } from 'commander';
import { join } from 'node:path';
import manifest from '../../data/training-manifest.json';
import { trainCommand } from '../../src/cli/train.ts';
import { SHIPPED_MODEL_DIRECTORY } from '../../src/node/model-files.ts';
import { trainSyntaxCommand } from './syntax.ts';
import { trainBaselinesCommand } from './train-baselines.ts';

type ModelGroup = keyof typeof manifest.models;

const COMMANDS: Record<ModelGroup, Command> = {
  'pbmt-r': trainCommand,
  syntax: trainSyntaxCommand,
  rivals: trainBaselinesCommand,
};

export const rebuildCommand = new Command('rebuild')
  .description('Retrain shipped models from the corpora listed in data/training-manifest.json.')
  .addArgument(new Argument('<models>').choices(Object.keys(COMMANDS)))
  .argument('[options...]', 'passed to the training command, such as --out DIRECTORY')
  .option('--corpora <directory>', 'the directory that holds the corpora', manifest.corpusDirectory)
  .allowUnknownOption()
  .action(async (group: ModelGroup, extraArguments: string[], { corpora }: { corpora: string }) => {
    const { inputs, ...fileOptions } = manifest.models[group];
    const resolvePaths = (files: string[]) => files.map((file) => join(corpora, file));
    const commandArguments = [
      ...resolvePaths(inputs),
      ...Object.entries(fileOptions).flatMap(([name, files]) => [`--${name}`, ...resolvePaths(files)]),
      ...['--out', SHIPPED_MODEL_DIRECTORY, '--force', ...extraArguments],
    ];
    await COMMANDS[group].parseAsync(commandArguments, { from: 'user' });
  });
