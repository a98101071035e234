import { DEFAULT_SEARCH } from '../../decoder/decoder.ts';
import { REORDERING_FEATURES } from '../../decoder/features.ts';
import { FEATURE_NAMES, OPTION_FEATURES, type FeatureName } from '../../systems/pbmt-r/features.ts';
import { splitFields, createFormatError, formatScore, enumerateLines } from './lines.ts';

/** Moses's feature functions, and the features that each one scores. */
export const MOSES_FEATURES: Record<string, readonly FeatureName[]> = {
  UnknownWordPenalty0: ['unknownWord'],
  WordPenalty0: ['wordPenalty'],
  PhrasePenalty0: ['phrasePenalty'],
  TranslationModel0: OPTION_FEATURES.slice(0, -1),
  LexicalReordering0: REORDERING_FEATURES.slice(1),
  Distortion0: ['distortion'],
  LM0: ['languageModel'],
};

/** Parses the `[weight]` section of a moses.ini, in the order of `FEATURE_NAMES`. */
export function readMosesWeights(lines: Iterable<string>): number[] {
  const weights = new Map<FeatureName, number>();
  let section = '';
  for (const [line, lineNumber] of enumerateLines(lines)) {
    const [name, ...rawValues] = splitFields(line.replace(/#.*/, '').replace('=', ' '));
    if (name?.startsWith('[')) section = name;
    else if (name && section === '[weight]') {
      if (!Object.hasOwn(MOSES_FEATURES, name))
        throw createFormatError('moses.ini', lineNumber, `${name} is not supported`);
      const features = MOSES_FEATURES[name];
      const values = rawValues.map(Number);
      if (values.length !== features.length || !values.every(Number.isFinite)) {
        throw createFormatError('moses.ini', lineNumber, `expected ${features.length} weights for ${name}`);
      }
      features.forEach((feature, index) => weights.set(feature, values[index]));
    }
  }
  const missing = Object.keys(MOSES_FEATURES).filter((name) => !weights.has(MOSES_FEATURES[name][0]));
  // Lexicalised reordering is optional; its weights default to zero.
  if (missing.some((name) => name !== 'LexicalReordering0')) {
    throw new Error(`The moses.ini has no weights for ${missing.join(', ')}.`);
  }
  return FEATURE_NAMES.map((feature) => weights.get(feature) ?? 0);
}

/** Default names of the files that a moses.ini references. */
export const MOSES_FILES = { phrases: 'phrase-table', reordering: 'reordering-table', language: 'lm.arpa' };

/** Returns the lines of a moses.ini for a language model of order `order`. */
export function writeMosesIni(weights: readonly number[], order: number, files = MOSES_FILES): string[] {
  const factors = 'input-factor=0 output-factor=0';
  const formatWeight = (feature: FeatureName) => formatScore(weights[FEATURE_NAMES.indexOf(feature)]);
  return [
    ...['[input-factors]', '0', '', '[mapping]', '0 T 0', ''],
    ...['[distortion-limit]', `${DEFAULT_SEARCH.distortionLimit}`, ''],
    ...['[feature]', 'UnknownWordPenalty', 'WordPenalty', 'PhrasePenalty'],
    `PhraseDictionaryMemory name=TranslationModel0 num-features=4 table-limit=0 path=${files.phrases} ${factors}`,
    `LexicalReordering name=LexicalReordering0 num-features=6 type=wbe-msd-bidirectional-fe-allff path=${files.reordering} ${factors}`,
    'Distortion',
    `KENLM name=LM0 factor=0 path=${files.language} order=${order}`,
    '',
    '[weight]',
    ...Object.entries(MOSES_FEATURES).map(
      ([name, features]) => `${name}= ${features.map(formatWeight).join(' ')}`,
    ),
  ];
}
