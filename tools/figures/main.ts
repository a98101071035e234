import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { program } from 'commander';
import { format, resolveConfig } from 'prettier';
import { compareSystems, type MeasuredRow, type TestSetMetrics } from '../../src/experiments/comparison.ts';
import { createEngine } from '../../src/index.ts';
import { parseExamples, parseOutputs } from '../../src/metrics/examples.ts';
import { SYSTEM_NAMES } from '../../src/systems/registry.ts';
import { readText } from '../../src/cli/input.ts';

/* Measures every system on the public test sets, for the Compare page and its manual. */

const FIGURES = new URL('../../src/app/pages/compare/figures.json', import.meta.url);
const MANUAL = new URL('../../docs/guide/compare.md', import.meta.url);
const MANUAL_PART = /(?<=<!-- figures -->\n)[^]*(?=<!-- \/figures -->)/;

const PBMT_R = { 'pbmt-r': 'PBMT-R re-run' };
/** ASSET and TurkCorpus have the same sources, so one file of outputs serves both. */
const ON_ASSET = {
  directory: 'asset',
  published: { ...PBMT_R, 'sbmt-sari': 'SBMT-SARI', access: 'ACCESS', muss: 'MUSS', 'gpt-3.5': 'GPT-3.5' },
};
const TEST_SETS = [
  {
    name: 'PWKP',
    file: 'pwkp',
    credit: 'The paper’s own test set, from Zhu, Bernhard and Gurevych (2010).',
    directory: 'pwkp',
    published: { ...PBMT_R, zhu: 'Zhu', 'qg-ilp': 'Woodsend & Lapata' },
  },
  { name: 'ASSET', file: 'asset', credit: 'From Alva-Manchego et al. (2020).', ...ON_ASSET },
  { name: 'TurkCorpus', file: 'turk', credit: 'From Xu et al. (2016).', ...ON_ASSET },
];

const engine = await createEngine();

async function measureTestSet(data: string, set: (typeof TEST_SETS)[number]): Promise<TestSetMetrics> {
  const table = join(data, 'corpora/eval', `${set.file}.test.tsv`);
  const examples = parseExamples(await readText(table), table);
  const others = await Promise.all(
    Object.entries(set.published).map(async ([name, label]) => {
      const file = join(data, 'reference/outputs', set.directory, `${name}.txt`);
      return {
        label: `${label}, published`,
        outputs: parseOutputs(await readText(file), file, examples.length),
      };
    }),
  );
  const corpus = { examples, referenceLabel: 'Human reference', others };
  const { versions, curves } = await compareSystems(corpus, SYSTEM_NAMES, engine, () => undefined);
  return {
    name: set.name,
    credit: set.credit,
    sentences: examples.length,
    references: examples[0].references.length,
    versions: versions.map(({ label, origin, measures }) => ({
      label,
      origin: origin === 'file' ? 'published' : origin,
      measures,
    })),
    curves,
  };
}

function formatRow({ label, measures }: MeasuredRow): string[] {
  const { sari, bleu, nist, grade, editDistance, sentences, unedited } = measures;
  const formatNumber = (value?: number) => value?.toFixed(2) ?? '';
  const interval = sari?.interval?.map((end) => end.toFixed(1)).join(' to ') ?? '';
  const values = [bleu, nist, grade, editDistance, sentences].map((estimate) =>
    formatNumber(estimate?.value),
  );
  return [
    label,
    formatNumber(sari?.value),
    interval,
    ...values,
    `${Math.round(100 * (unedited?.value ?? 0))}%`,
  ];
}

function formatMarkdown({ name, credit, sentences, references, versions }: TestSetMetrics): string {
  const headings = [
    'Version',
    'SARI',
    '95% interval',
    'BLEU',
    'NIST',
    'Grade',
    'Edits',
    'Sentences',
    'Unedited',
  ];
  const rows = [headings, headings.map((_, index) => (index === 0 ? '-' : '-:')), ...versions.map(formatRow)];
  const table = rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  return `\n### ${name}\n\n${credit} Sentences: ${sentences}. References for each: ${references}.\n\n${table}\n\n`;
}

async function writeFormatted(file: URL, text: string, parser: string): Promise<void> {
  await writeFile(file, await format(text, { ...(await resolveConfig(file)), parser }));
}

const roundNumbers = (_key: string, value: unknown) =>
  typeof value === 'number' ? Number(value.toFixed(4)) : value;

program
  .argument('[data]', 'the directory that contains corpora/eval and reference/outputs', '../shared')
  .action(async (data: string) => {
    const sets: TestSetMetrics[] = [];
    for (const set of TEST_SETS) sets.push(await measureTestSet(data, set));
    const tables = sets.map(formatMarkdown).join('');
    await writeFormatted(FIGURES, JSON.stringify(sets, roundNumbers), 'json');
    await writeFormatted(
      MANUAL,
      (await readFile(MANUAL, 'utf8')).replace(MANUAL_PART, () => tables),
      'markdown',
    );
    console.log(tables);
  })
  .parseAsync()
  .catch((error: Error) => program.error(`error: ${error.message}`));
