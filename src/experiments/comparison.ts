import type { Engine } from '../engine/engine.ts';
import type { Example } from '../metrics/examples.ts';
import { prepareMeasures, type Measures } from '../metrics/measures.ts';
import { mapSequentially } from '../models/map-sequentially.ts';
import { SYSTEMS, type SystemName } from '../systems/registry.ts';
import { createSeededRandom } from '../training/syntax/random.ts';
import {
  computeListSizeCurves,
  selectByListSize,
  RERANKED_SYSTEM,
  type ListSizeCurves,
} from './list-size.ts';
import { getDefaultOutput, type Corpus, type OnProgress } from './corpus.ts';

/** One output for every example. */
export interface Version {
  label: string;
  origin: 'source' | 'reference' | 'system' | 'file' | 'published';
  outputs: string[];
}

export interface MeasuredRow extends Omit<Version, 'outputs'> {
  measures: Measures;
}

export interface ComparisonMetrics {
  versions: MeasuredRow[];
  curves?: ListSizeCurves;
}

export interface Comparison extends ComparisonMetrics {
  /** The sources come first. */
  versions: (Version & MeasuredRow)[];
}

/** The stored result of a comparison on a public test set: scores only, without its text. */
export interface TestSetMetrics extends ComparisonMetrics {
  name: string;
  credit: string;
  sentences: number;
  references: number;
}

/** A fixed seed gives every version the same resamples, and makes the intervals deterministic. */
const BOOTSTRAP_SEED = 2012;

const hasReferences = (examples: readonly Example[]) => examples[0].references.length > 0;

function getCorpusVersions({ examples, referenceLabel }: Corpus): Version[] {
  const source: Version = {
    label: 'Original',
    origin: 'source',
    outputs: examples.map(({ source }) => source),
  };
  if (!hasReferences(examples)) return [source];
  const outputs = examples.map(({ references }) => references[0]);
  return [source, { label: referenceLabel, origin: 'reference', outputs }];
}

function measureVersions(examples: readonly Example[], versions: Version[], onProgress: OnProgress) {
  const measure = prepareMeasures(examples);
  // A reference scored against itself would always get the maximum score.
  const measureWithoutReferences = prepareMeasures(
    examples.map(({ source }) => ({ source, references: [] })),
  );
  return versions.map((version, index) => {
    onProgress('Scoring', index / versions.length);
    const measureOutputs = version.origin === 'reference' ? measureWithoutReferences : measure;
    return { ...version, measures: measureOutputs(version.outputs, createSeededRandom(BOOTSTRAP_SEED)) };
  });
}

/** Runs `systems` on `corpus`, and scores their outputs together with the corpus's own. */
export async function compareSystems(
  corpus: Corpus,
  systems: readonly SystemName[],
  engine: Engine,
  onProgress: OnProgress,
): Promise<Comparison> {
  const { examples } = corpus;
  const forEachSource = <Result>(stage: string, work: (source: string) => Promise<Result>) =>
    mapSequentially(examples, ({ source }, index) => {
      onProgress(stage, index / examples.length);
      return work(source);
    });

  const versions = getCorpusVersions(corpus);
  for (const name of systems) {
    const { label } = SYSTEMS[name];
    onProgress(`Loading ${label}`, 0);
    await engine.loadSystem({ system: name, rulesOnly: false });
    const outputs = await forEachSource(`Running ${label}`, (source) =>
      getDefaultOutput(engine, name, source),
    );
    versions.push({ label, origin: 'system', outputs });
  }
  versions.push(...corpus.others.map((other): Version => ({ ...other, origin: 'file' })));

  let curves: ListSizeCurves | undefined;
  if (hasReferences(examples) && systems.includes(RERANKED_SYSTEM)) {
    curves = computeListSizeCurves(
      await forEachSource('Trying longer lists', (source) => selectByListSize(engine, source)),
    );
  }
  return { versions: measureVersions(examples, versions, onProgress), curves };
}
