import { stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { glob } from 'tinyglobby';
import { EXTENSIONS } from '../../documents/formats.ts';
import { isStandardInput } from '../input.ts';

/** Word keeps a lock file named `~$….docx` beside each open document. */
const GLOB_OPTIONS = { expandDirectories: false, ignore: ['**/node_modules/**', '**/~$*'] };
const DOCUMENT_PATTERN = `**/*{${EXTENSIONS.join()}}`;

async function expandArgument(argument: string): Promise<string[]> {
  const stats = await stat(argument).catch(() => undefined);
  if (isStandardInput(argument) || (stats && !stats.isDirectory())) return [argument];
  const paths = stats
    ? (await glob(DOCUMENT_PATTERN, { ...GLOB_OPTIONS, cwd: argument, caseSensitiveMatch: false })).map(
        (path) => join(argument, path),
      )
    : await glob(argument, GLOB_OPTIONS);
  if (paths.length === 0) throw new Error(`No file matches ${argument}`);
  return paths.sort();
}

/** Returns the distinct files that the paths, directories and globs in `fileArguments` name. "-" is standard input. */
export async function expandFileArguments(fileArguments: readonly string[]): Promise<string[]> {
  if (fileArguments.length === 0) return ['-'];
  const paths = (await Promise.all(fileArguments.map(expandArgument))).flat();
  return [...new Map(paths.map((path) => [resolve(path), path])).values()];
}
