import { program } from 'commander';
import { readText } from '../../src/cli/input.ts';
import { createFileModelSource, SHIPPED_MODEL_DIRECTORY, writeModel } from '../../src/node/model-files.ts';
import { packDictionary } from '../../src/lexicon/dictionary.ts';
import { packLexicon } from '../../src/lexicon/lexicon-file.ts';
import { loadPlainModels } from '../../src/systems/plain/system.ts';
import { formatBlock, getSortKey, type HeadwordBlock } from '../../src/training/lexicon/blocks.ts';
import { compileLexicon, compileSenses } from '../../src/training/lexicon/compile.ts';
import { addTranslationProbabilities, isSubstitution } from '../../src/training/lexicon/learned-pairs.ts';
import { validateBlocks } from '../../src/training/lexicon/validate.ts';
import { readRuleCorpus } from './corpus.ts';
import { lintGlosses } from './defining-vocabulary.ts';
import { RuleReview } from './review.ts';
import { readBlocks, readLearnedPairs, readWordStatistics, writeBlocks } from './sources.ts';
import { listHardLemmas } from './worklist.ts';

const statistics = readWordStatistics();
const { blocks, errors: syntaxErrors } = readBlocks();
const printLines = (lines: string[]) => console.log(lines.join('\n'));
const getCorporaDirectory = () => program.opts<{ corpora: string }>().corpora;
const createReview = async (selected: readonly HeadwordBlock[]) =>
  new RuleReview(selected, statistics, await loadPlainModels(createFileModelSource()));

function exitOnErrors(errors: readonly string[]): void {
  if (errors.length > 0) program.error(`${errors.join('\n')}\n${errors.length} errors`);
}

function findBlock(headword: string): HeadwordBlock {
  const key = getSortKey(headword);
  return (
    blocks.find((block) => getSortKey(block.headword) === key) ?? program.error(`No entry: "${headword}"`)
  );
}

function describeBlocks(): string {
  const entries = blocks.filter(({ senses }) => senses.length > 0);
  const phraseCount = entries.filter(({ headword }) => headword.includes(' ')).length;
  const senseCount = entries.flatMap(({ senses }) => senses).length;
  const ruleCount = blocks.flatMap(({ rules }) => rules).length;
  return `${senseCount} senses of ${entries.length - phraseCount} words and ${phraseCount} phrases; ${ruleCount} rules`;
}

program
  .name('lexicon')
  .description('Tools for data/dictionary: see docs/internals/dictionary.md.')
  .option('--corpora <directory>', 'the directory of the corpora', '../shared/corpora')
  .hook('preAction', () => exitOnErrors(syntaxErrors));

program
  .command('show <headword...>')
  .description('print the block of a word or phrase')
  .action((words: string[]) => printLines([formatBlock(findBlock(words.join(' ')))]));

program
  .command('lint')
  .description('report duplicates, conflicts, misplaced blocks and invalid replacements')
  .option('--glosses', 'also report gloss words outside the B1 defining vocabulary (needs the corpora)')
  .action(({ glosses }: { glosses?: boolean }) => {
    const glossErrors = glosses ? lintGlosses(blocks, statistics, getCorporaDirectory()) : [];
    exitOnErrors([...validateBlocks(blocks, statistics.familiarity), ...glossErrors]);
    printLines([describeBlocks()]);
  });

program
  .command('format')
  .description('sort the blocks into their files')
  .action(() => writeBlocks(blocks));

program
  .command('build')
  .description('lint, then compile lexicon.bin and dictionary.bin')
  .action(async () => {
    exitOnErrors(validateBlocks(blocks, statistics.familiarity));
    const lexicon = addTranslationProbabilities(compileLexicon(blocks, statistics), await readLearnedPairs());
    await writeModel(SHIPPED_MODEL_DIRECTORY, 'lexicon', packLexicon(lexicon));
    await writeModel(SHIPPED_MODEL_DIRECTORY, 'dictionary', packDictionary(compileSenses(blocks)));
    printLines([describeBlocks()]);
  });

program
  .command('check <headwords...>')
  .description('show what the rules of each headword do to corpus sentences')
  .option('--samples <count>', 'sentences to show for each rule', Number, 6)
  .action(async (headwords: string[], { samples }: { samples: number }) => {
    const corpus = Object.values(readRuleCorpus(getCorporaDirectory())).flat();
    printLines((await createReview(headwords.map(findBlock))).reviewCorpus(corpus, samples));
  });

program
  .command('try')
  .description('show what the rules do to the sentences on standard input, one a line')
  .action(async () => {
    const review = await createReview(blocks);
    printLines(
      ((await readText()).match(/.+/g) ?? []).flatMap((sentence) => review.reviewSentence(sentence)),
    );
  });

program
  .command('worklist')
  .description('list the commonest hard lemmas that have no block')
  .option('--top <count>', 'how many lemmas of the frequency list to consider', Number, 8000)
  .action(({ top }: { top: number }) => {
    const keys = new Set(blocks.map(({ headword }) => getSortKey(headword)));
    const missing = listHardLemmas(getCorporaDirectory(), statistics.familiarity)
      .slice(0, top)
      .filter(({ lemma }) => !keys.has(getSortKey(lemma)));
    printLines(
      missing.map(({ lemma, wordClasses, snippets }) => `${lemma} (${wordClasses}) ${snippets.join(' ‖ ')}`),
    );
  });

program
  .command('phrases')
  .description('list the best paraphrases in the pbmt-r phrase table')
  .option('--top <count>', 'how many pairs', Number, 5000)
  .action(async ({ top }: { top: number }) => {
    const best = (await readLearnedPairs())
      .filter(isSubstitution)
      .sort((a, b) => b.count * Math.sqrt(b.probability) - a.count * Math.sqrt(a.probability))
      .slice(0, top);
    printLines(best.map(({ source, target, count }) => `${source.join(' ')} > ${target.join(' ')} ${count}`));
  });

await program.parseAsync();
