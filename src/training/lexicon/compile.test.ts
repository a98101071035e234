import { describe, expect, it } from 'vitest';
import { readBlocks, readLearnedPairs, readWordStatistics } from '../../../tools/lexicon/sources.ts';
import { createFileModelSource } from '../../node/model-files.ts';
import { packDictionary } from '../../lexicon/dictionary.ts';
import { openHardWords } from '../../lexicon/hard-words.ts';
import { packLexicon } from '../../lexicon/lexicon-file.ts';
import { tokenize } from '../../text/tokens.ts';
import { formatBlock, parseBlocks, parseWordSets } from './blocks.ts';
import { compileLexicon, compileSenses } from './compile.ts';
import { addTranslationProbabilities } from './learned-pairs.ts';
import { getSpellings } from './spellings.ts';
import { validateBlocks } from './validate.ts';

const statistics = readWordStatistics();

function lintSource(source) {
  const { blocks, errors } = parseBlocks('p.txt', source);
  return [...errors, ...validateBlocks(blocks, statistics.familiarity)];
}

describe('data/dictionary', () => {
  const { blocks, errors } = readBlocks();

  it('has no lint errors', () => {
    expect([...errors, ...validateBlocks(blocks, statistics.familiarity)]).toEqual([]);
  });

  it('matches the compiled models (if not: npm run lexicon -- build)', async () => {
    const lexicon = addTranslationProbabilities(compileLexicon(blocks, statistics), await readLearnedPairs());
    expect(Buffer.compare(await createFileModelSource()('lexicon'), packLexicon(lexicon))).toBe(0);
    expect(
      Buffer.compare(await createFileModelSource()('dictionary'), packDictionary(compileSenses(blocks))),
    ).toBe(0);
  });

  it('marks hard words, but not everyday words or names', async () => {
    const hardTokens = tokenize(
      'The children walked past Vellmouth’s dilapidated, well-known edifices.',
    ).filter(openHardWords(await createFileModelSource()('lexicon')));
    expect(hardTokens.map(({ text }) => text)).toEqual(['dilapidated', 'edifices']);
  });
});

describe('a dictionary file', () => {
  it.each([
    ['pay\n rule pay/v = remunerate ; takes=object', 'p.txt:1: "remunerate" is no more familiar'],
    ['\npigment\n rule pigment/n = colour', 'p.txt:2: "colour" is spelled differently'],
    ['purchase\n rule purchase/v = buy', 'a verb needs "takes="'],
    ['purchase\n rule purchase/v = buy ; takes=objet', 'p.txt:2: Invalid frame "objet"'],
    ['purchase\n rule purchase/n = buy ; hed=order', 'Invalid condition "hed"'],
    ['purchase\n rule purchase/n = buy ; head=$missing', 'Invalid word set "$missing"'],
    ['perilous\n rule perilous/a = full of danger', 'cannot precede a noun'],
    ['purchase\n rule purchase -> buy', 'Expected "pattern = replacement'],
    ['purchase\n 1 purchase/v: buy', 'Expected "NUMBER pattern LEVEL'],
    ['purchase\n 1 purchase/v B2: buy\n 1 purchase/n B2: a thing bought', 'duplicate sense 1'],
    ['prior to\n rule prior to = before\n rule prior to = before', 'duplicate rule'],
    ['prior to\n rule prior to = before\n keep unsafe', 'conflicts with the block'],
    ['physician\n rule pupil/n = child', 'does not belong under "physician"'],
    ['prioritise\nprioritize', 'duplicate headword'],
    ['purchase\nparty', '"party" must come before "purchase"'],
    ['notify', 'belongs in n.txt'],
  ])('reports the error in %j', (source, error) => {
    expect(lintSource(source)).toEqual([expect.stringContaining(error)]);
  });

  it('parses the same with a byte-order mark, CRLF line endings and extra spaces', () => {
    const format = (source) => parseBlocks('p.txt', source).blocks.map(formatBlock);
    expect(format('\ufeffprior  to\r\n\trule prior  to =\tbefore \r\n\r\n term\r\n')).toEqual([
      'prior to\n  rule prior to = before\n  term',
    ]);
  });

  it('expands named word sets', () => {
    const wordSets = parseWordSets('$pet = cat,dog');
    const [block] = parseBlocks(
      'p.txt',
      'prior to\n rule prior to = before ; near=$pet,fish',
      wordSets,
    ).blocks;
    expect(block.rules[0].rule.conditions).toEqual([{ name: 'near', values: ['cat', 'dog', 'fish'] }]);
  });
});

it.each(
  'utilise:utilize endeavour:endeavor oedema:edema haemorrhage:hemorrhage anaemia:anemia dyspnoea:dyspnea fulfil:fulfill'.split(
    ' ',
  ),
)('knows both spellings of %s', (pair) => {
  const [british, american] = pair.split(':');
  expect(getSpellings(british)).toContain(american);
  expect(getSpellings(american)).toContain(british);
});

it('invents no second spelling for "advise" or "humorous"', () => {
  expect(['advise', 'humorous'].flatMap(getSpellings)).toEqual(['advise', 'humorous']);
});
