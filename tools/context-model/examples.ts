import { group } from 'd3-array';
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getSyntaxFeatures } from '../../src/context/input.ts';
import { hashPlanFeature } from '../../src/context/model-file.ts';
import { getHeadword } from '../../src/lexicon/pattern.ts';
import type { Pattern, Replacement } from '../../src/lexicon/rule.ts';
import { CEFR_LEVELS } from '../../src/lexicon/sense.ts';
import type { Tree } from '../../src/syntax/tree.ts';
import type { AnalysisModels } from '../../src/systems/plain/analyse/analysis.ts';
import {
  createSenseQueries,
  getNoSenseKey,
  getOptionRowKey,
  isApproximate,
  mergeOptions,
} from '../../src/systems/plain/score/context-queries.ts';
import { createPlanQueries } from '../../src/systems/plain/score/plan-features.ts';
import type { Span } from '../../src/text/span.ts';
import type { HeadwordBlock } from '../../src/training/lexicon/blocks.ts';
import { analyseSentence, proposeAndGuard } from './analyse.ts';
import { isHeldOut, type CorpusSentence } from './corpus.ts';
import { getReferenceKey, readContextLabels, readPlanLabels, type ContextLabel } from './labels.ts';
import { proposePlansById } from './plan-sheets.ts';
import { getVerdictTarget, readOptionTargets, readSenseTargets } from './targets.ts';

const MAX_SENTENCE_TOKENS = 80;

/** The first id of each one-hot attribute of a row. */
const ATTRIBUTE = { kind: 0, wordClass: 6, rank: 11, level: 17, senseCount: 24 };
const KINDS = ['none', 'sense', 'reliable', 'contextual', 'approximate', 'rule'];

/** What the trainer builds the vector of a sense or replacement from. */
interface Row {
  key: string;
  text: string;
  headword: string;
  attributes: number[];
}

function listRows(blocks: readonly HeadwordBlock[]): Row[] {
  const rows = new Map<string, Row>();
  for (const { senses, rules } of blocks) {
    const addRow = (
      key: string,
      text: string,
      pattern: Pattern,
      kind: string,
      rank: number,
      level?: number,
    ) => {
      const attributes = [
        ATTRIBUTE.kind + KINDS.indexOf(kind),
        ATTRIBUTE.wordClass + 'vnarx'.indexOf(pattern.wordClass ?? 'x'),
        ATTRIBUTE.rank + Math.min(rank, 5),
        ATTRIBUTE.level + (level ?? CEFR_LEVELS.length),
        ATTRIBUTE.senseCount + Math.min(senses.length, 5),
      ];
      if (!rows.has(key)) rows.set(key, { key, text, headword: getHeadword(pattern), attributes });
    };
    const addOption = (
      pattern: Pattern,
      replacement: Replacement,
      kind: string,
      rank: number,
      level?: number,
    ) =>
      addRow(getOptionRowKey(pattern, replacement), replacement.words.join(' '), pattern, kind, rank, level);
    senses.forEach(({ sense }, senseIndex) => {
      const level = CEFR_LEVELS.indexOf(sense.level);
      addRow(getNoSenseKey(sense.headword), sense.headword, sense, 'none', 0);
      addRow(sense.id, sense.gloss.replaceAll('*', ''), sense, 'sense', senseIndex, level);
      sense.replacements.forEach((replacement, rank) =>
        addOption(sense, replacement, replacement.equivalence, rank, level),
      );
    });
    for (const { rule } of rules)
      rule.replacements.forEach((replacement, rank) => addOption(rule, replacement, 'rule', rank));
  }
  return [...rows.values()];
}

const getEncoderInput = (hash: string, tree: Tree): object => ({
  hash,
  isHeldOut: isHeldOut(hash),
  words: tree.tokens.map((token) => token.text),
  syntax: tree.tokens.map((_, index) => getSyntaxFeatures(tree, index)),
});

/**
 * Returns a sentence's entries and options, in the layout that python/examples.py reads. Unlabelled options are
 * included if they could be applied, so that later verdicts on them need no second encoding.
 */
function createExample(
  models: AnalysisModels,
  { hash, text }: CorpusSentence,
  labels: readonly ContextLabel[],
  rowByKey: ReadonlyMap<string, number>,
): object[] {
  const { analysis, proposals } = proposeAndGuard(models, text);
  if (analysis.tree.length > MAX_SENTENCE_TOKENS) return [];
  const findLabel = (span: Span) => labels.find(({ start, end }) => start === span.start && end === span.end);
  const queries = createSenseQueries(analysis);
  const options = mergeOptions(analysis, proposals).filter(
    (option) => findLabel(option) ?? !isApproximate(option),
  );
  const usedQueries = queries.filter(
    (query, index) => findLabel(query) ?? options.some(({ entryIndex }) => entryIndex === index),
  );
  const entries = usedQueries.map(({ rowKeys, ...query }) => ({
    ...query,
    rows: rowKeys.map((key) => rowByKey.get(key)),
  }));
  const exportedOptions = options.map(
    ({ start, end, rowKey, replacementId, entryIndex, senseIndexes, inflected }) => ({
      key: `${getReferenceKey({ hash, start, end })} ${replacementId}`,
      start,
      end,
      row: rowByKey.get(rowKey),
      entryIndex: usedQueries.indexOf(queries[entryIndex]),
      senseIndexes: senseIndexes.map((index) => index + 1),
      inflected,
    }),
  );
  return entries.length > 0
    ? [{ ...getEncoderInput(hash, analysis.tree), entries, options: exportedOptions }]
    : [];
}

function writeJsonLines(path: string, items: readonly object[]): void {
  writeFileSync(`${path}.partial`, items.map((item) => JSON.stringify(item)).join('\n'));
  renameSync(`${path}.partial`, path);
}

/** Writes rows.json and the shards `examples-N.jsonl` to `directory`. A shard that exists is kept. */
export function exportExamples(
  directory: string,
  models: AnalysisModels,
  blocks: readonly HeadwordBlock[],
  sentences: readonly CorpusSentence[],
): void {
  const rows = listRows(blocks);
  const rowByKey = new Map(rows.map(({ key }, index) => [key, index]));
  const labelsByHash = group(readContextLabels(), ({ hash }) => hash);
  const exported = sentences.filter(
    ({ hash, isFormal, isModelWritten }) => isFormal || isModelWritten || labelsByHash.has(hash),
  );
  const getShardPath = (shard: string) => join(directory, `examples-${shard}.jsonl`);
  mkdirSync(directory, { recursive: true });
  if (!existsSync(getShardPath('0'))) writeFileSync(join(directory, 'rows.json'), JSON.stringify(rows));
  for (const [shard, shardSentences] of group(exported, ({ hash, isFormal }) =>
    labelsByHash.has(hash) ? hash[0] : isFormal ? 'formal' : 'written',
  )) {
    if (existsSync(getShardPath(shard))) continue;
    writeJsonLines(
      getShardPath(shard),
      shardSentences.flatMap((sentence) =>
        createExample(models, sentence, labelsByHash.get(sentence.hash) ?? [], rowByKey),
      ),
    );
  }
}

/** Writes the labels that may change between runs of the trainer: the targets of senses and options, and the labelled restructurings. */
export function exportTargets(
  directory: string,
  models: AnalysisModels,
  sentences: readonly CorpusSentence[],
): void {
  writeFileSync(
    join(directory, 'targets.json'),
    JSON.stringify(Object.fromEntries<unknown>([...readSenseTargets(), ...readOptionTargets()])),
  );
  const labelsByHash = group(readPlanLabels(), ({ hash }) => hash);
  const examples = sentences.flatMap(({ hash, text }) => {
    const labels = labelsByHash.get(hash);
    if (!labels) return [];
    const analysis = analyseSentence(models, text);
    const proposals = proposePlansById(analysis);
    const plans = labels.flatMap(({ planId, verdict }) => {
      const proposal = proposals.get(planId);
      return proposal ? { proposal, target: getVerdictTarget(verdict) } : [];
    });
    const queries = createPlanQueries(
      analysis,
      plans.map(({ proposal }) => proposal),
    ).map(({ features, anchors }, index) => ({
      pattern: plans[index].proposal.pattern,
      features: features.map(hashPlanFeature),
      anchors,
      target: plans[index].target,
    }));
    return queries.length > 0 ? { ...getEncoderInput(hash, analysis.tree), plans: queries } : [];
  });
  writeJsonLines(join(directory, 'plans.jsonl'), examples);
}
