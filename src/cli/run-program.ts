import type { Command } from 'commander';

/** Runs `program` on `argv`. An error is printed as one line, and exits with status 1. */
export async function runProgram(program: Command, argv = process.argv): Promise<void> {
  // A consumer such as `head` may close the pipe early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    program.error(`error: Cannot write the output: ${error.message}`);
  });
  try {
    await program.parseAsync(argv);
  } catch (error) {
    program.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  }
}
