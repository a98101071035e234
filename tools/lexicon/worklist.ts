import { getAllBaseForms } from '../../src/syntax/inflect.ts';
import type { Familiarity } from '../../src/training/lexicon/familiarity.ts';
import { getSpellings } from '../../src/training/lexicon/spellings.ts';
import { findLowerCaseWords, readRuleCorpus, readSources } from './corpus.ts';
import { readWordNetFile } from './sources.ts';

/** A word with at least this Zipf frequency needs no dictionary entry. */
const MIN_COMMON_ZIPF = 4.95;
/** The formal corpora are small but closest to real input, so they have a higher weight. */
const FORMAL_WEIGHT = 8;
const LISTED_WEIGHT = 12;
const MAX_SNIPPETS = 3;
const PARTS = { verb: 'v', noun: 'n', adj: 'a', adv: 'r' };

interface HardLemma {
  lemma: string;
  wordClasses: string;
  weight: number;
  snippets: string[];
}

function readWordNetClasses(): Map<string, string> {
  const classes = new Map<string, string>();
  for (const [part, letter] of Object.entries(PARTS)) {
    for (const [lemma] of readWordNetFile(`index.${part}`).matchAll(/^[a-z]{3,}(?= )/gm)) {
      classes.set(lemma, (classes.get(lemma) ?? '') + letter);
    }
  }
  return classes;
}

function getSnippet(sentence: string, word: string): string {
  return new RegExp(`(?:\\S+ ){0,3}\\S*\\b${word}\\b\\S*(?: \\S+){0,4}`).exec(sentence)?.[0] ?? '';
}

/** Returns the hard lemmas of the corpora and word lists, by descending weighted frequency, with usage snippets. */
export function listHardLemmas(corpora: string, familiarity: Familiarity): HardLemma[] {
  const classes = readWordNetClasses();
  const lemmas = new Map<string, HardLemma>();
  const byForm = new Map<string, HardLemma | undefined>();
  const getEntry = (form: string) => {
    if (byForm.has(form)) return byForm.get(form);
    const bases = getAllBaseForms(form).filter((base) => classes.has(base));
    const base =
      bases.find((word) => word !== form && (form.endsWith('s') || classes.get(word)?.includes('v'))) ??
      bases.at(0);
    const lemma = base && (getSpellings(base).find((spelling) => lemmas.has(spelling)) ?? base);
    if (lemma && !lemmas.has(lemma) && familiarity(lemma) < MIN_COMMON_ZIPF) {
      lemmas.set(lemma, { lemma, wordClasses: classes.get(lemma) ?? '', weight: 0, snippets: [] });
    }
    return byForm.set(form, lemma ? lemmas.get(lemma) : undefined).get(form);
  };
  const count = (sentences: string[], weight: number, withSnippets = true) => {
    for (const sentence of sentences) {
      for (const form of findLowerCaseWords(sentence)) {
        const entry = getEntry(form);
        if (!entry) continue;
        entry.weight += weight;
        if (withSnippets && entry.snippets.length < MAX_SNIPPETS)
          entry.snippets.push(getSnippet(sentence, form));
      }
    }
  };
  const { formal, general, dictionary } = readRuleCorpus(corpora);
  count(formal, FORMAL_WEIGHT);
  count(general, 1);
  count(dictionary, 1);
  count(readSources(corpora, 'lexical/cefr-octanove-c1c2.tsv'), LISTED_WEIGHT, false);
  count(readSources(corpora, 'lexical/plainlanguage-words.tsv'), LISTED_WEIGHT, false);
  count(readSources(corpora, 'lexical/cefrj.tsv'), LISTED_WEIGHT / 2, false);
  count(readSources(corpora, 'lexical/word-complexity-lexicon.tsv'), 2, false);
  // Add literary words that the corpora lack: WordNet lemmas, weighted by their subtitle frequency.
  for (const lemma of classes.keys()) {
    const entry = getEntry(lemma);
    if (entry) entry.weight += Math.max(0, familiarity(lemma) - 1.5);
  }
  return [...lemmas.values()].sort((a, b) => b.weight - a.weight || a.lemma.localeCompare(b.lemma));
}
