import { program } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { checkCommand } from './check.ts';
import { evaluateCommand } from './evaluate.ts';
import { runProgram } from './run-program.ts';
import { simplifyCommand } from './simplify.ts';
import { serveCommand } from './serve.ts';
import { trainCommand } from './train.ts';

program.name('plainsay').description('Makes hard English easier to read.').version(packageJson.version);
program.addCommand(simplifyCommand);
program.addCommand(checkCommand);
program.addCommand(evaluateCommand);
program.addCommand(trainCommand);
program.addCommand(serveCommand);

// Not Commander's default command, which would treat a mistyped command as an argument.
await runProgram(program, process.argv.length === 2 ? [...process.argv, serveCommand.name()] : process.argv);
