import * as v from 'valibot';
import { MAX_CHARACTERS } from '../documents/limits.ts';
import { parseLines, parseText } from '../documents/markdown/parse.ts';
import type { TextFormatName } from '../documents/markdown/parsers.ts';
import type { Document } from '../documents/model.ts';
import { DEFAULT_SYSTEM, SYSTEMS, type SystemName } from '../systems/registry.ts';
import { DEFAULT_SETTINGS, LEVELS, MAX_LIST_SIZE, TARGETS, type Settings } from '../systems/simplifier.ts';
import { CHECK_NAMES, type CheckName } from './checks/findings.ts';
import { createArgumentError, createOptionsSchema, parseArgument } from './validation.ts';

export interface SimplifyOptions extends Partial<Settings> {
  /** Default: `plain`. */
  system?: SystemName;
}

export interface DocumentOptions extends SimplifyOptions {
  /** Whether each line is one sentence. Default: false. */
  lines?: boolean;
  /** How an input string is parsed. Default: `text`. */
  format?: TextFormatName;
  /** `inline` puts each gloss into `output`, in brackets after the first use of its term. */
  explain?: 'inline';
}

export interface CheckOptions extends Omit<DocumentOptions, 'system' | 'lines' | 'explain' | 'annotate'> {
  /** The checks to run. Default: all. */
  checks?: readonly CheckName[];
}

const LIST_SIZE_MESSAGE = `expected an integer from 1 to ${MAX_LIST_SIZE}`;

/** The type makes a setting without a schema a compile error. */
const SETTING_SCHEMAS: { [Name in keyof Settings]-?: v.GenericSchema<Settings[Name]> } = {
  level: v.picklist(LEVELS),
  target: v.picklist(TARGETS),
  rulesOnly: v.boolean(),
  split: v.boolean(),
  annotate: v.boolean(),
  writer: v.string(),
  reader: v.string(),
  protectedTerms: v.array(v.string()),
  replacements: v.array(v.object({ from: v.string(), to: v.string() })),
  explanations: v.array(v.object({ term: v.string(), text: v.string() })),
  listSize: v.pipe(
    v.number(LIST_SIZE_MESSAGE),
    v.check((size) => Number.isInteger(size) && size >= 1 && size <= MAX_LIST_SIZE, LIST_SIZE_MESSAGE),
  ),
};

const OPTIONS_SCHEMA = createOptionsSchema({
  system: v.picklist(Object.keys(SYSTEMS) as SystemName[]),
  lines: v.boolean(),
  explain: v.picklist(['inline']),
  format: v.picklist(['text', 'markdown']),
  ...SETTING_SCHEMAS,
});

const TEXT_SCHEMA = v.pipe(
  v.string(),
  v.maxLength(
    MAX_CHARACTERS,
    ({ received }) => `expected at most ${MAX_CHARACTERS} characters, received ${received}`,
  ),
);

export const validateText = (parameter: string, text: unknown): void =>
  void parseArgument(parameter, TEXT_SCHEMA, text);

export const validateSentences = (sentences: unknown): void =>
  void parseArgument('sentences', v.array(TEXT_SCHEMA), sentences);

/** Validates `options` and applies the defaults. An `undefined` value selects its default. */
export function resolveOptions(options: DocumentOptions = {}): {
  system: SystemName;
  lines: boolean;
  format: TextFormatName;
  explain?: 'inline';
  settings: Settings;
} {
  const {
    system = DEFAULT_SYSTEM,
    lines = false,
    format = 'text',
    explain,
    ...overrides
  } = parseArgument('options', OPTIONS_SCHEMA, options);
  const definedOverrides = Object.entries(overrides).filter(([, value]) => value !== undefined);
  const settings: Settings = {
    ...DEFAULT_SETTINGS,
    ...Object.fromEntries(definedOverrides),
    ...(explain && { annotate: true }),
  };
  for (const name of ['protectedTerms', 'replacements'] as const) {
    if (SYSTEMS[system].research && settings[name].length > 0) {
      const problem = `the research system ${system} cannot protect or replace terms`;
      throw createArgumentError(`options.${name}`, settings[name], problem);
    }
  }
  for (const name of ['writer', 'reader'] as const) {
    if (SYSTEMS[system].research && settings[name] !== '')
      throw createArgumentError(
        `options.${name}`,
        settings[name],
        `the research system ${system} cannot replace names`,
      );
  }
  return { system, lines, format, explain, settings };
}

const CHECK_OPTIONS_SCHEMA = createOptionsSchema({
  checks: v.array(v.picklist(CHECK_NAMES)),
  format: v.picklist(['text', 'markdown']),
  ...SETTING_SCHEMAS,
});

/** Validates `options`, and separates `checks` from the options of `Engine.simplify`. */
export function resolveCheckOptions(options: CheckOptions = {}): {
  checks: readonly CheckName[];
  simplifyOptions: DocumentOptions;
} {
  const { checks = CHECK_NAMES, ...simplifyOptions } = parseArgument(
    'options',
    CHECK_OPTIONS_SCHEMA,
    options,
  );
  return { checks, simplifyOptions: { ...simplifyOptions, annotate: true } };
}

/** Validates `input`, and parses it if it is a string. */
export function resolveDocument(
  input: string | Document,
  { format, lines }: { format: TextFormatName; lines: boolean },
): Document {
  const isDocument = typeof input === 'object' && Array.isArray(input?.blocks);
  validateText('text', isDocument ? input.text : input);
  if (typeof input !== 'string') return input;
  return lines ? parseLines(input, format) : parseText(input, format);
}
