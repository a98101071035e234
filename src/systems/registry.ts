import type { Bytes } from '../models/container.ts';
import type { Simplifier } from './simplifier.ts';

/** The files under `public/models/`, each named `<name>.bin`, and `trained`, which is the user's own. */
export type ModelName =
  | 'language'
  | 'pbmt-r'
  | 'syntax'
  | 'lexicon'
  | 'dictionary'
  | 'context'
  | 'runtime'
  | 'synonyms'
  | 'zhu'
  | 'qg-ilp'
  | 'trained';

/** Loads a model's decompressed container. The page reads IndexedDB; the command line reads files. */
export type ModelSource = (name: ModelName) => Promise<Bytes>;

export type SystemName = 'plain' | 'pbmt-r' | 'word-substitution' | 'zhu' | 'qg-ilp' | 'trained';

interface System {
  name: SystemName;
  label: string;
  /** One line in plain English. */
  description: string;
  /** A published method, kept as it was for comparison. It may change what a text means. */
  research: boolean;
  /** Whether the selected candidate has the largest edit distance from the source, rather than the best score. */
  reranks: boolean;
  models: readonly ModelName[];
  /** The further models that it loads unless `Settings.rulesOnly` is set. */
  contextModels?: readonly ModelName[];
  /** Imports the system's module lazily, so that listing the systems loads no code. */
  load(source: ModelSource): Promise<Simplifier>;
}

/** The systems by name, in display order. */
export const SYSTEMS: Readonly<Record<SystemName, System>> = {
  plain: {
    name: 'plain',
    label: 'Plain',
    description: 'Swaps hard words and splits long sentences, but only where the meaning stays the same.',
    research: false,
    reranks: true,
    models: ['language', 'syntax', 'lexicon', 'dictionary'],
    contextModels: ['context', 'runtime'],
    load: async (source) => (await import('./plain/system.ts')).loadPlain(source),
  },
  'pbmt-r': {
    name: 'pbmt-r',
    label: 'PBMT-R (2012)',
    description: 'Learns rewrites from Simple Wikipedia and picks the boldest of ten. It can change facts.',
    research: true,
    reranks: true,
    models: ['language', 'pbmt-r'],
    load: async (source) => (await import('./pbmt-r/system.ts')).loadPbmtR(source),
  },
  'word-substitution': {
    name: 'word-substitution',
    label: 'Word substitution',
    description:
      'Swaps words for their likeliest synonyms, whatever the sense. It often changes the meaning.',
    research: true,
    reranks: false,
    models: ['language', 'syntax', 'synonyms'],
    load: async (source) =>
      (await import('./baselines/word-substitution/system.ts')).loadWordSubstitution(source),
  },
  zhu: {
    name: 'zhu',
    label: 'Zhu (2010)',
    description: 'Learns to split, drop, reorder and swap the parts of a sentence. It often loses facts.',
    research: true,
    reranks: false,
    models: ['language', 'syntax', 'zhu'],
    load: async (source) => (await import('./baselines/zhu/system.ts')).loadZhu(source),
  },
  'qg-ilp': {
    name: 'qg-ilp',
    label: 'QG-ILP (2011)',
    description:
      'Learns rewriting rules and picks those that give short words and sentences. It can lose facts.',
    research: true,
    reranks: false,
    models: ['language', 'syntax', 'qg-ilp'],
    load: async (source) => (await import('./baselines/qg-ilp/system.ts')).loadQgIlp(source),
  },
  trained: {
    name: 'trained',
    label: 'Your model',
    description:
      'Knows only the pairs that it was trained on, and picks a bold wording. It can change facts.',
    research: true,
    reranks: true,
    models: ['trained'],
    load: async (source) => (await import('./pbmt-r/system.ts')).loadTrained(source),
  },
};

/** The names of the bundled systems. */
export const SYSTEM_NAMES: SystemName[] = (Object.keys(SYSTEMS) as SystemName[]).filter(
  (name) => name !== 'trained',
);

export const DEFAULT_SYSTEM: SystemName = 'plain';
