import { writeFileSync } from 'node:fs';
import { readMosesDirectory } from '../../src/cli/training/moses-directory.ts';
import { DEFAULT_SEARCH } from '../../src/decoder/decoder.ts';
import { EXACT_LANGUAGE } from '../../src/models/pack-language-model.ts';
import { EXACT_PHRASES } from '../../src/models/pack-phrase-table.ts';
import { loadPbmtR, type PbmtR } from '../../src/systems/pbmt-r/system.ts';
import { packModel } from '../../src/training/train.ts';
import type { PackedModel } from '../../src/models/trained-model.ts';
import { measureCpuSeconds, runInterleaved, type Trial } from './measure.ts';
import { readTestTokens } from './moses-tables.ts';
import { DISTORTION_LIMIT, LIST_SIZE, Moses2, computeSearchQuality, type SearchQuality } from './moses2.ts';
import { plotSpeedAgainstScore } from './plot.ts';
import { printTable, formatRatio, formatInteger } from './report.ts';
import type { Setup } from './setup.ts';

const PLAINSAY_SEARCHES = [
  { beam: 10, threshold: 2 },
  { beam: 10, threshold: 4 },
  { beam: DEFAULT_SEARCH.beam, threshold: DEFAULT_SEARCH.threshold },
  { beam: 30, threshold: 10 },
];
const CUBE_SIZES = [20, 100, 400];
/** Moses2 adds in 32 bits and prints six digits, so equal sums can differ by this much. */
const SCORE_TOLERANCE = 0.05;

interface BenchmarkCase {
  decoder: 'Plainsay' | 'Moses2';
  search: string;
  trial: Trial;
  finish(): Promise<SearchQuality>;
}

export type Outcome = Pick<BenchmarkCase, 'decoder' | 'search'> & SearchQuality & { rate: number };

function createPlainsayCase(
  system: PbmtR,
  sentences: string[][],
  search: (typeof PLAINSAY_SEARCHES)[number],
): BenchmarkCase {
  const settings = { ...search, count: LIST_SIZE, distortionLimit: DISTORTION_LIMIT };
  let lists: number[][] = [];
  return {
    decoder: 'Plainsay',
    search: `beam ${search.beam}, threshold ${search.threshold}`,
    trial: () =>
      measureCpuSeconds(() => {
        lists = sentences.map((keys) => system.translate(keys, settings).map(({ score }) => score));
      }),
    finish: async () => computeSearchQuality(lists),
  };
}

function createMosesCase(moses2: Moses2, sentences: string[][], size: number): BenchmarkCase {
  return {
    decoder: 'Moses2',
    search: `cube pruning ${size}`,
    trial: () => moses2.decode(sentences),
    finish: () => moses2.finish(sentences.length),
  };
}

function printRatios(outcomes: readonly Outcome[]): void {
  const fastestFirst = outcomes
    .filter(({ decoder }) => decoder === 'Plainsay')
    .sort((a, b) => b.rate - a.rate);
  const rows = outcomes
    .filter(({ decoder }) => decoder === 'Moses2')
    .map(({ search, bestScores, rate }) => {
      const match = fastestFirst.find((outcome) => outcome.bestScores >= bestScores - SCORE_TOLERANCE);
      return [search, match?.search ?? 'none', match ? formatRatio(match.rate / rate) : ''];
    });
  printTable('Decoders at equal score', [['Moses2', 'Our fastest that scores no worse', 'Speed'], ...rows]);
}

/** Compares both decoders on the same text tables, language model, weights and tokens. */
export async function compareDecoders({ moses2, tables, tempDirectory, rounds, plot }: Setup): Promise<void> {
  const directory = await tables();
  const packed = packModel(await readMosesDirectory(directory), EXACT_LANGUAGE, EXACT_PHRASES);
  const system = await loadPbmtR(async (name) => packed[name as keyof PackedModel]);
  const sentences = readTestTokens();
  const cases = PLAINSAY_SEARCHES.map((search) => createPlainsayCase(system, sentences, search));
  for (const size of moses2 ? CUBE_SIZES : []) {
    const peer = new Moses2(String(moses2), directory, tempDirectory, {
      size,
      distortionLimit: DISTORTION_LIMIT,
    });
    cases.push(createMosesCase(peer, sentences, size));
  }
  const trials = cases.map(({ trial }) => trial);
  const seconds = await runInterleaved(trials, rounds);
  const outcomes = await Promise.all(
    cases.map(async ({ decoder, search, finish }, index): Promise<Outcome> => {
      return { decoder, search, rate: sentences.length / seconds[index], ...(await finish()) };
    }),
  );

  printTable('Decoders, like for like', [
    [
      'Decoder',
      'Search',
      'Sentences a CPU second',
      'Sum of best scores',
      `Full lists, of ${sentences.length}`,
    ],
    ...outcomes.map(({ decoder, search, rate, bestScores, fullLists }) => {
      return [decoder, search, formatInteger(rate), bestScores.toFixed(2), formatInteger(fullLists)];
    }),
  ]);
  if (moses2) printRatios(outcomes);
  if (plot) writeFileSync(plot, plotSpeedAgainstScore(outcomes));
}
