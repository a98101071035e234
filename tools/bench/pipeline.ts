import { createEngine } from '../../src/index.ts';
import { DEFAULT_SYSTEM, type SystemName } from '../../src/systems/registry.ts';
import { measureCpuSeconds, runInterleaved, type Trial } from './measure.ts';
import { readTestTokens } from './moses-tables.ts';
import { FASTEST, Moses2 } from './moses2.ts';
import { printTable, formatRatio, formatInteger } from './report.ts';
import type { Setup } from './setup.ts';
import { buildDocument, readTestDocument } from './texts.ts';

const COMPARED: SystemName[] = [DEFAULT_SYSTEM, 'pbmt-r'];

/** JIT compilation continues on background threads for the first few hundred thousand words. */
const WARM_UPS = [50_000, 300_000];

/** Compares the full pipelines with Moses2's decoding alone, at its fastest setting. */
export async function comparePipelines({ moses2, tables, tempDirectory, rounds }: Setup): Promise<void> {
  const [text, sentences] = [readTestDocument(), readTestTokens()];
  const pipelines = new Map<string, (document: string) => unknown>();
  const engine = await createEngine();
  for (const system of COMPARED)
    pipelines.set(`Plainsay, \`${system}\``, (document) =>
      engine.simplify(document, { system, rulesOnly: true }),
    );
  const trials = new Map<string, Trial>();
  for (const [label, simplify] of pipelines) trials.set(label, () => measureCpuSeconds(() => simplify(text)));
  const peer = moses2 ? new Moses2(moses2, await tables(), tempDirectory, FASTEST) : undefined;
  if (peer) trials.set(`Moses2, cube pruning ${FASTEST.size}, monotone`, () => peer.decode(sentences));
  const runs: number[][] = [];
  for (const words of WARM_UPS) {
    for (const simplify of pipelines.values()) await simplify(buildDocument({ words }));
    runs.push(await runInterleaved([...trials.values()], 3 * rounds));
  }
  await peer?.finish(sentences.length);
  printTable('Whole pipeline', [
    [
      'Sentences a CPU second',
      ...WARM_UPS.flatMap((words) => [`After ${formatInteger(words)} words`, 'Against Moses2']),
    ],
    ...Array.from(trials.keys(), (label, index) => [
      label,
      ...runs.flatMap((seconds) => [
        formatInteger(sentences.length / seconds[index]),
        peer ? formatRatio(seconds[seconds.length - 1] / seconds[index]) : '',
      ]),
    ]),
  ]);
}
