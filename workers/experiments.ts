import { expose } from 'comlink';
import { CachedEngine } from '../src/browser/cached-engine.ts';
import { compareSystems } from '../src/experiments/comparison.ts';
import { sampleSentences, type SampleOptions } from '../src/experiments/sampling.ts';
import type { Corpus, OnProgress } from '../src/experiments/corpus.ts';
import type { SystemName } from '../src/systems/registry.ts';

const engine = new CachedEngine();

const worker = {
  compare: (corpus: Corpus, systems: SystemName[], onProgress: OnProgress) =>
    compareSystems(corpus, systems, engine, onProgress),
  draw: (corpus: Corpus, options: SampleOptions, onProgress: OnProgress) =>
    sampleSentences(corpus, options, engine, onProgress),
};

export type ExperimentsWorker = typeof worker;

expose(worker);
