import { fstatSync, statSync } from 'node:fs';
import { join, parse, resolve, sep } from 'node:path';
import { getFormatName, OUTPUT_EXTENSIONS } from '../documents/formats.ts';
import type { FormatName, OutputFormatName } from '../documents/model.ts';
import { isStandardInput } from './input.ts';

export interface FileOptions {
  from?: FormatName;
  to?: OutputFormatName;
  output?: string;
  force?: boolean;
  json?: boolean;
  lines?: boolean;
}

/** One input and its destination. An absent `outputPath` is standard output. */
export interface Job {
  inputPath: string;
  inputFormat: FormatName;
  outputPath?: string;
  outputFormat: OutputFormatName;
}

function getStats(path: string) {
  try {
    return statSync(path);
  } catch {
    // A protected term need not be a valid path.
    return undefined;
  }
}

/** Returns the byte count of the input at `path`, or `Infinity` for a pipe or a terminal. */
export function getInputSize(path: string): number {
  const stats = isStandardInput(path) ? fstatSync(0) : getStats(path);
  return stats?.isFile() ? stats.size : stats ? Infinity : 0;
}

export function findFormatName(path: string): FormatName | undefined {
  try {
    return getFormatName(path);
  } catch {
    return undefined;
  }
}

/** `--protect` takes every word after it, so trailing names of documents or existing files are moved back. */
export function separateFileNames(
  files: string[],
  terms: string[] = [],
): { files: string[]; terms: string[] } {
  const isFileName = (term: string) =>
    term === '-' ||
    (/[./\\]/.test(term) && !!getStats(term)?.isFile()) ||
    (parse(term).ext.length > 2 && /\.[a-z]+$/i.test(term) && !!findFormatName(term));
  const termCount =
    files.length > 0 ? terms.length : Math.max(terms.findLastIndex((term) => !isFileName(term)) + 1, 1);
  return { files: [...files, ...terms.slice(termCount)], terms: terms.slice(0, termCount) };
}

function planJob(inputPath: string, { from, to, output, json, lines }: FileOptions): Job {
  // Any other extension, such as .tex or .log, is read as text. A binary file is refused when it is decoded.
  const inputFormat = from ?? findFormatName(inputPath) ?? 'text';
  const ownFormat = inputFormat === 'pdf' ? 'text' : inputFormat;
  if (lines && inputFormat !== 'text' && inputFormat !== 'markdown')
    throw new Error(`--lines needs text or Markdown input: file=${inputPath}, format=${inputFormat}`);
  const job = { inputPath, inputFormat };
  if (isStandardInput(output))
    return { ...job, outputFormat: to ?? (ownFormat === 'docx' ? 'text' : ownFormat) };

  if (getStats(output)?.isDirectory() || output.endsWith('/') || output.endsWith(sep)) {
    if (isStandardInput(inputPath))
      throw new Error(`--output must name a file for standard input: output=${output}`);
    const { name, base } = parse(inputPath);
    const outputFormat = to ?? ownFormat;
    const fileName = json
      ? `${name}.json`
      : outputFormat === inputFormat
        ? base
        : name + OUTPUT_EXTENSIONS[outputFormat];
    return { ...job, outputFormat, outputPath: join(output, fileName) };
  }
  const outputFormat = to ?? (parse(output).ext ? findFormatName(output) : undefined) ?? ownFormat;
  if (outputFormat === 'pdf')
    throw new Error(`Cannot write PDF: output=${output}. Use .docx, .html, .md or .txt.`);
  return { ...job, outputFormat, outputPath: output };
}

/** Links and different spellings of a path share an identity. */
function getFileIdentity(path: string): string {
  const stats = getStats(path);
  return stats?.ino ? `${stats.dev}:${stats.ino}` : resolve(path);
}

/** Returns a job for each of `files`, or throws before anything is written if two destinations collide. */
export function planJobs(files: readonly string[], options: FileOptions): Job[] {
  const jobs = (files.length > 0 ? files : ['-']).map((file) => planJob(file, options));
  const inputs = new Set(files.map(getFileIdentity));
  const outputs = new Set<string>();
  for (const { outputPath, outputFormat } of jobs) {
    if (outputPath === undefined) {
      if (outputFormat === 'docx' && !options.json)
        throw new Error('--to docx needs --output, since a Word file is binary.');
      continue;
    }
    const identity = getFileIdentity(outputPath);
    if (outputs.has(identity))
      throw new Error(
        `Several inputs would be written to ${outputPath}. Give --output a directory, and inputs with different names.`,
      );
    if (inputs.has(identity) && !options.force)
      throw new Error(
        `--output would overwrite the input ${outputPath}. Choose another path, or pass --force.`,
      );
    outputs.add(identity);
  }
  return jobs;
}
