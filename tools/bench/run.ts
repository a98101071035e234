import { spawnSync } from 'node:child_process';

/** Runs `program` to completion, and returns its standard error. */
export function runProcess(program: string, options: readonly string[], input = ''): string {
  // Without an intermediate shell, the child's peak memory would start at this process's size.
  const { status, stderr } = spawnSync('sh', ['-c', '"$@"; exit', 'sh', program, ...options], {
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`${program} failed:\n${stderr.slice(-1000)}`);
  return stderr;
}
