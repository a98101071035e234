import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_SYSTEM } from '../../src/systems/registry.ts';
import { findSentences } from '../../src/text/sentences.ts';
import { createSystemFeatures, timeFeatures } from './features.ts';
import { measureWallSeconds } from './measure.ts';
import { formatDuration, formatMegabytes, printTable, formatRatio } from './report.ts';
import { runProcess } from './run.ts';
import type { Setup } from './setup.ts';
import { buildDocument, LONG_DOCUMENT } from './texts.ts';

/** A preload module that prints the process's resource usage on exit. */
const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

function printGrowth(command: string): void {
  const [empty, tenth, full] = [0, LONG_DOCUMENT.words / 10, LONG_DOCUMENT.words].map((words) => {
    const report = runProcess(
      process.execPath,
      ['--import', REPORT_USAGE, command, 'simplify'],
      buildDocument({ words }),
    );
    const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(report);
    return { seconds: (userCPUTime + systemCPUTime) / 1e6, bytes: 1024 * maxRSS };
  });
  const formatRow = (label: string, metric: keyof typeof empty, format: (value: number) => string) => [
    label,
    ...[empty, tenth, full].map((usage) => format(usage[metric])),
    formatRatio(full[metric] / tenth[metric]),
  ];
  printTable('Ten times the document', [
    ['`simplify`', 'No text', '5,000 words', '50,000 words', 'Growth'],
    formatRow('CPU time', 'seconds', formatDuration),
    formatRow('Peak memory', 'bytes', formatMegabytes),
  ]);
}

/** Times each command from process start to exit. */
export async function timeCommand(setup: Setup): Promise<void> {
  const command = setup.command();
  const timeRun = (text: string, ...options: string[]) =>
    measureWallSeconds(() => runProcess(process.execPath, [command, ...options], text));
  const evaluate = (text: string) => {
    const file = join(setup.tempDirectory, 'references.tsv');
    // Each sentence is its own reference.
    const sentences = findSentences(text).map(({ start, end }) => text.slice(start, end));
    writeFileSync(file, sentences.map((sentence) => `${sentence}\t${sentence}\n`).join(''));
    return timeRun('', 'evaluate', file, '--system', DEFAULT_SYSTEM);
  };
  const features = [
    ...createSystemFeatures((text, system) => timeRun(text, 'simplify', '--system', system)),
    {
      label: 'Simplify with `--json`',
      time: (text: string) => timeRun(text, 'simplify', '--json'),
      isSlow: true,
    },
    { label: 'Evaluate', time: evaluate, isSlow: true },
    {
      label: 'Simplify from source, by `npm run`',
      time: (text: string) =>
        measureWallSeconds(() => runProcess('npm', ['run', '-s', 'plainsay', '--', 'simplify'], text)),
      isSlow: true,
    },
  ];
  await timeFeatures('The command line', features, setup);
  printGrowth(command);
}
