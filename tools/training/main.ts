import { program } from 'commander';
import { runProgram } from '../../src/cli/run-program.ts';
import { rebuildCommand } from './rebuild.ts';
import { scorePruningCommand } from './score-pruning.ts';
import { scoreSyntaxCommand, trainSyntaxCommand } from './syntax.ts';
import { trainBaselinesCommand } from './train-baselines.ts';
import { tunePlainCommand } from './tune-plain.ts';
import { synonymsCommand } from './wordnet-models.ts';

program.name('training').description('Builds and measures the shipped models.');
for (const command of [
  rebuildCommand,
  trainSyntaxCommand,
  scoreSyntaxCommand,
  trainBaselinesCommand,
  synonymsCommand,
  tunePlainCommand,
  scorePruningCommand,
]) {
  program.addCommand(command);
}
await runProgram(program);
