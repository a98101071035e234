import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import createIgnore from 'ignore';
import * as v from 'valibot';
import { CHECK_NAMES, type CheckName } from '../../engine/checks/findings.ts';
import type { CheckOptions } from '../../engine/options.ts';
import { createOptionsSchema, parseArgument } from '../../engine/validation.ts';
import { memoizeAsync } from '../../models/memoize-async.ts';
import { TARGETS, type Target } from '../../systems/simplifier.ts';
import { isStandardInput, readText, readWordLists, withFileName } from '../input.ts';

export const CONFIG_FILE_NAME = 'plainsay.config.json';
export const FAILURE_RULES = ['findings', 'target'] as const;
type FailureRule = (typeof FAILURE_RULES)[number];

const CONFIG_SCHEMA = createOptionsSchema({
  target: v.picklist(TARGETS),
  checks: v.array(v.picklist(CHECK_NAMES)),
  words: v.array(v.string()),
  ignore: v.array(v.string()),
  rulesOnly: v.boolean(),
  failOn: v.picklist(FAILURE_RULES),
});

/** The command-line options. Each overrides the configuration file, except `words`, which adds to it. */
export interface ConfigOptions {
  config?: string;
  target?: Target;
  checks?: CheckName[];
  words?: string[];
  rulesOnly?: boolean;
  failOn?: FailureRule;
}

export interface ResolvedConfig {
  checkOptions: CheckOptions;
  failOn?: FailureRule;
  isIgnored(path: string): boolean;
}

function findConfigPath(directory: string): string | undefined {
  const path = join(directory, CONFIG_FILE_NAME);
  if (existsSync(path)) return path;
  return dirname(directory) === directory ? undefined : findConfigPath(dirname(directory));
}

async function readConfig(path: string) {
  const text = await readText(path);
  return withFileName(path, async () => parseArgument('config', CONFIG_SCHEMA, JSON.parse(text)));
}

async function loadConfig(configPath: string | undefined, options: ConfigOptions): Promise<ResolvedConfig> {
  const config = configPath === undefined ? {} : await readConfig(configPath);
  const directory = dirname(resolve(configPath ?? CONFIG_FILE_NAME));
  const { target, checks, rulesOnly, failOn } = { ...config, ...options };
  const wordListPaths = [
    ...(config.words ?? []).map((path) => resolve(directory, path)),
    ...(options.words ?? []),
  ];
  const ignoreRules = createIgnore().add(config.ignore ?? []);
  return {
    checkOptions: { target, checks, rulesOnly, ...(await readWordLists(wordListPaths)) },
    failOn,
    isIgnored(path) {
      const relativePath = relative(directory, path);
      return (
        !isStandardInput(path) && createIgnore.isPathValid(relativePath) && ignoreRules.ignores(relativePath)
      );
    },
  };
}

/** Returns a function that gives the configuration of a file. Standard input takes that of the working directory. */
export function createConfigResolver(options: ConfigOptions): (path: string) => Promise<ResolvedConfig> {
  const getConfig = memoizeAsync((configPath: string | undefined) => loadConfig(configPath, options));
  return (path) => getConfig(options.config ?? findConfigPath(dirname(resolve(path))));
}
