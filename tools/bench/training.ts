import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTrainingData } from '../../src/cli/training/run-training.ts';
import { STAGE_LABELS } from '../../src/training/progress.ts';
import { computeSum } from './measure.ts';
import { printTable, formatRatio, formatInteger } from './report.ts';
import { runProcess } from './run.ts';
import type { Setup } from './setup.ts';
import { readRows } from './texts.ts';
import { trainPeers, type SharedStage } from './training-peers.ts';

/** The data of the shipped model. */
const PAIRS = ['wikipedia', 'wikipedia-lowercased', 'onestop'].map((name) => `parallel/${name}.tsv`);
const TEXT = ['mono/simplewiki-1.txt', 'mono/simplewiki-2.txt'];

const SHARED_STAGES: SharedStage[] = ['alignment', 'phrases', 'language'];
const TOTAL = 'Those three stages';

/** Trains on every `step`th row. Returns each line of `train --timings`, and the external tools' times. */
async function trainOnEvery(step: number, { tempDirectory, command, moses, fastAlign }: Setup) {
  const directory = join(tempDirectory, `training-${step}`);
  mkdirSync(directory);
  const [pairs, text] = [PAIRS, TEXT].map((corpora, index) => {
    const rows = corpora.flatMap(readRows).filter((_, row) => row % step === 0);
    const file = join(directory, `input-${index}`);
    writeFileSync(file, rows.join('\n'));
    return file;
  });
  const report = runProcess(process.execPath, [
    command(),
    'train',
    pairs,
    '--text',
    text,
    '--out',
    directory,
    '--timings',
  ]);
  const lines = [...report.matchAll(/^(.{0,200}?\S) +([\d.]+) (?:CPU s|MB)$/gm)];
  const ownTimings = new Map(lines.map(([, label, value]) => [label, Number(value)]));
  ownTimings.set(TOTAL, computeSum(SHARED_STAGES.map((stage) => ownTimings.get(STAGE_LABELS[stage]) ?? NaN)));
  if (!moses || !fastAlign) return { ownTimings };

  const data = await readTrainingData([pairs], { text: [text] });
  const seconds = trainPeers(join(directory, 'peers'), data, { moses, fastAlign });
  const peerTimings = new Map(SHARED_STAGES.map((stage) => [STAGE_LABELS[stage], seconds[stage]]));
  return { ownTimings, peerTimings: peerTimings.set(TOTAL, computeSum([...peerTimings.values()])) };
}

function printPeers(
  title: string,
  { ownTimings, peerTimings }: Awaited<ReturnType<typeof trainOnEvery>>,
): void {
  if (!peerTimings) return;
  printTable(title, [
    ['CPU seconds', 'Plainsay', 'fast_align, Moses and lmplz', 'Our share'],
    ...Array.from(peerTimings, ([label, seconds]) => {
      const own = ownTimings.get(label) ?? NaN;
      return [label, own.toFixed(1), seconds.toFixed(1), `${formatInteger((100 * own) / seconds)}%`];
    }),
  ]);
}

export async function timeTraining(setup: Setup): Promise<void> {
  const steps = setup.full ? { 'A tenth': 10, 'All the data': 1 } : { 'A hundredth': 100, 'A tenth': 10 };
  const [[smallLabel, smallStep], [largeLabel, largeStep]] = Object.entries(steps);
  const small = await trainOnEvery(smallStep, { ...setup, moses: undefined });
  const large = await trainOnEvery(largeStep, setup);
  printPeers(`Training against the peers, on ${largeLabel.toLowerCase()}`, large);
  printTable(`Growth of training, to ${largeLabel.toLowerCase()}`, [
    ['CPU seconds, and MB', smallLabel, largeLabel, 'Growth'],
    ...Array.from(large.ownTimings, ([label, value]) => {
      const smallValue = small.ownTimings.get(label) ?? NaN;
      return [
        label,
        smallValue.toFixed(1),
        value.toFixed(1),
        smallValue > 0 ? formatRatio(value / smallValue) : '',
      ];
    }),
  ]);
}
