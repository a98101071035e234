import { Option, program } from 'commander';
import { sort } from 'd3-array';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEngine } from '../../src/index.ts';
import { LEVELS, type Level } from '../../src/systems/simplifier.ts';
import { hashSentence } from '../context-model/corpus.ts';
import { measureBenchLs } from './benchls.ts';
import { measureObstacles, simplifyMarked } from './measure.ts';
import { MARKED_SETS, readMarkedSentences } from './obstacles.ts';
import { createItem, drawSentences, formatItem, type JudgedItem } from './sample.ts';
import { parseVerdicts, tallyVerdicts } from './tally.ts';

const ITEMS_PER_SHEET = 150;

const engine = await createEngine();
const getOptions = () => program.opts<{ corpora: string; set: keyof typeof MARKED_SETS }>();
const readSentences = () => readMarkedSentences(getOptions().set, getOptions().corpora);

program
  .name('judge')
  .description('Measures plain on marked sentences: see docs/internals/quality.md.')
  .option('--corpora <directory>', 'the directory of the corpora', '../shared/corpora')
  .addOption(new Option('--set <name>', 'the marked set').choices(Object.keys(MARKED_SETS)).default('judge'));

program
  .command('measure')
  .description('print the share of obstacles that are replaced, cleared and left')
  .addOption(new Option('--level <level>').choices(LEVELS))
  .option('--rules-only', 'skip the context model')
  .action(async (options: { level?: Level; rulesOnly?: boolean }) => {
    console.table(measureObstacles(await simplifyMarked(engine, readSentences(), options)));
  });

program
  .command('benchls')
  .description("print how often the first choice is in BenchLS's gold list")
  .action(async () => console.table(await measureBenchLs(engine, getOptions().corpora)));

program
  .command('draw <directory>')
  .description('write blind sheets for the judges, and key.json')
  .option('--count <sentences>', 'from each file', Number, 70)
  .option('--skip <sentences>', 'of each file that earlier rounds have spent', Number, 0)
  .addOption(new Option('--levels <levels...>').choices(LEVELS).default(['standard', 'strong']))
  .action(
    async (directory: string, { count, skip, levels }: { count: number; skip: number; levels: Level[] }) => {
      const sentences = drawSentences(readSentences(), count, skip);
      const drafts: Omit<JudgedItem, 'id'>[] = [];
      for (const level of levels)
        drafts.push(
          ...(await simplifyMarked(engine, sentences, { level })).map((result) => createItem(result, level)),
        );
      const texts = sort(new Set(drafts.map(formatItem)), hashSentence);
      const items = drafts.map((draft): JudgedItem => ({
        ...draft,
        id: texts.indexOf(formatItem(draft)) + 1,
      }));
      mkdirSync(directory, { recursive: true });
      writeFileSync(join(directory, 'key.json'), JSON.stringify(items), { flag: 'wx' });
      for (let start = 0; start < texts.length; start += ITEMS_PER_SHEET) {
        const sheet = texts
          .slice(start, start + ITEMS_PER_SHEET)
          .map((text, index) => `${start + index + 1}\n${text}\n`);
        writeFileSync(join(directory, `sheet-${start / ITEMS_PER_SHEET + 1}.txt`), sheet.join(''));
      }
      console.log(`${texts.length} outputs to read in ${directory}`);
    },
  );

program
  .command('tally <directory>')
  .description("count the verdicts in the directory's labels*.txt")
  .option('--faults', 'also print the harmed sentences')
  .action((directory: string, { faults }: { faults?: boolean }) => {
    const readFile = (name: string) => readFileSync(join(directory, name), 'utf8');
    const items = JSON.parse(readFile('key.json')) as JudgedItem[];
    const verdicts = parseVerdicts(
      readdirSync(directory)
        .filter((name) => name.startsWith('labels'))
        .map(readFile)
        .join('\n'),
    );
    console.table(tallyVerdicts(items, verdicts));
    for (const { id, level, source, output } of faults ? items : []) {
      const { label, note } = verdicts.get(id) ?? {};
      if (label === 'wrong' || label === 'broken')
        console.log(`${label} at ${level}: ${note}\n  ${source}\n  ${output}`);
    }
  });

await program.parseAsync();
