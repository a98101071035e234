import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Engine } from '../../src/index.ts';
import { getAllBaseForms } from '../../src/syntax/inflect.ts';
import { overlaps } from '../../src/text/span.ts';
import { computePercentage, isReplaced } from './measure.ts';

const isSameLemma = (a: string, b: string) =>
  getAllBaseForms(a).some((base) => getAllBaseForms(b).includes(base));

/** Reports how often BenchLS's target word gets a first choice, and how often that is a form of a gold substitute. */
export async function measureBenchLs(
  engine: Engine,
  corporaDirectory: string,
): Promise<Record<string, number>> {
  const outcomes: { isApplied: boolean; hasChoice: boolean; isGold: boolean }[] = [];
  for (const row of readFileSync(join(corporaDirectory, 'eval/benchls.tsv'), 'utf8').match(/.+/g) ?? []) {
    const [sentence, word, wordIndex, ...substitutes] = row.split('\t');
    const start = sentence
      .split(' ', Number(wordIndex))
      .reduce((offset, { length }) => offset + length + 1, 0);
    const span = { start, end: start + word.length };
    const [result] = (await engine.simplify(sentence, { lines: true, split: false })).sentences;
    const choice = result.suggestions
      .find((suggestion) => overlaps(suggestion, span))
      ?.replacements[0].toLowerCase();
    const isGold = substitutes.some(
      (substitute) => choice && isSameLemma(choice, substitute.replace(/^\d+:/, '')),
    );
    outcomes.push({ isApplied: isReplaced(result, span), hasChoice: choice !== undefined, isGold });
  }
  return {
    words: outcomes.length,
    'with a first choice': computePercentage(outcomes, ({ hasChoice }) => hasChoice),
    'first choice is gold': computePercentage(outcomes, ({ isGold }) => isGold),
    replaced: computePercentage(outcomes, ({ isApplied }) => isApplied),
    'gold among replaced': computePercentage(
      outcomes.filter(({ isApplied }) => isApplied),
      ({ isGold }) => isGold,
    ),
  };
}
