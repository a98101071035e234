import type { Engine } from '../engine/engine.ts';
import { computeWordDistance } from '../metrics/edit-distance.ts';
import type { Example } from '../metrics/examples.ts';
import { tokenize13a } from '../metrics/tokens-13a.ts';
import { mapSequentially } from '../models/map-sequentially.ts';
import { SYSTEMS, type SystemName } from '../systems/registry.ts';
import { createSeededRandom, shuffleItems } from '../training/syntax/random.ts';
import { getDefaultOutput, type Corpus, type OnProgress } from './corpus.ts';

export interface SampleOptions {
  systems: SystemName[];
  count: number;
  seed: number;
}

export interface SentenceSample {
  /** The systems' labels, in the order of each sentence's outputs. */
  systems: string[];
  sentences: (Example & { outputs: string[] })[];
}

/** Whether `output` is non-empty and differs from `source` in more than case or spacing. */
const isEdited = (source: string, output: string) =>
  output.trim() !== '' && computeWordDistance(tokenize13a(source), tokenize13a(output)) > 0;

/** Samples at most `count` distinct sentences from those that every system edited. */
export async function sampleSentences(
  { examples, others }: Corpus,
  { systems, count, seed }: SampleOptions,
  engine: Engine,
  onProgress: OnProgress,
): Promise<SentenceSample> {
  onProgress('Loading the systems', 0);
  await Promise.all(systems.map((system) => engine.loadSystem({ system, rulesOnly: false })));
  const sampled = new Map<string, SentenceSample['sentences'][number]>();
  for (const [index, { source, references }] of shuffleItems(
    [...examples.entries()],
    createSeededRandom(seed),
  )) {
    if (sampled.size === count) break;
    onProgress('Drawing sentences', sampled.size / count);
    const outputs = [
      ...(await mapSequentially(systems, (system) => getDefaultOutput(engine, system, source))),
      ...others.map(({ outputs }) => outputs[index]),
    ];
    if (outputs.every((output) => isEdited(source, output)))
      sampled.set(source, { source, references, outputs });
  }
  return {
    systems: [...systems.map((name) => SYSTEMS[name].label), ...others.map(({ label }) => label)],
    sentences: [...sampled.values()],
  };
}
