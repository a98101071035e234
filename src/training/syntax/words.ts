import { hashText, compareKeys, packIndex } from '../../syntax/hashing.ts';
import { POS_SHIFT, getWordKey, type PackedWords } from '../../syntax/word-table.ts';
import { isCapitalised, tokenize } from '../../text/tokens.ts';
import { createWordSet } from '../../text/word-set.ts';
import { clusterWords } from './clusters.ts';

const MAX_WORDS = 60_000;
const MIN_COUNT = 4;
const CLUSTERS = 255;
const GROUPS = 48;
const ROUNDS = 10;
/** By WordNet's synset type, where 5 is a satellite adjective. */
const PART_OF_TYPE = [0, POS_SHIFT.noun, POS_SHIFT.verb, POS_SHIFT.adj, POS_SHIFT.adv, POS_SHIFT.adj];

/** Returns each one-word lemma's parts of speech, ranked by the senses and tagged uses in WordNet's `index.sense`. */
function rankLemmaPartsOfSpeech(senseIndex: string): Map<string, number> {
  const evidence = new Map<string, number[]>();
  for (const [, lemma, type, uses] of senseIndex.matchAll(/^([a-z-]+)%(\d)\S+ \d+ \d+ (\d+)/gm)) {
    const amounts = evidence.get(lemma) ?? new Array<number>(POS_SHIFT.adv + 1).fill(0);
    amounts[PART_OF_TYPE[Number(type)]] += Number(uses) + 0.5;
    evidence.set(lemma, amounts);
  }
  const rank = (fraction: number) => (fraction > 0.6 ? 3 : fraction > 0.12 ? 2 : Math.ceil(fraction));
  return new Map(
    [...evidence].map(([lemma, amounts]) => [
      lemma,
      amounts.reduce((parts, amount, shift) => parts | (rank(amount / Math.max(...amounts)) << shift), 0),
    ]),
  );
}

/** Neighbours that show "was used" or "used by" to be a participle, and "they used" or "used the" a past tense. */
const PARTICIPLE = { before: createWordSet('is are was were be been being'), after: createWordSet('by') };
const PAST = {
  before: createWordSet('i he she we they who'),
  after: createWordSet('the a an his her their its that'),
};

interface Usage {
  key: string;
  id: number;
  count: number;
  midSentence: number;
  capitalised: number;
  asParticiple: number;
  asPast: number;
}

function countWords(lines: readonly string[]): { usages: Usage[]; text: Int32Array } {
  const usages = new Map<string, Usage>();
  const text: number[] = [];
  const recordOccurrence = (key: string) => {
    let usage = usages.get(key);
    if (!usage) {
      usage = { key, id: usages.size, count: 0, midSentence: 0, capitalised: 0, asParticiple: 0, asPast: 0 };
      usages.set(key, usage);
    }
    usage.count++;
    text.push(usage.id);
    return usage;
  };
  for (const line of lines) {
    recordOccurrence('<line>');
    tokenize(line).forEach((token, index, tokens) => {
      const usage = recordOccurrence(getWordKey(token));
      const [before, after] = [index > 0 ? tokens[index - 1].key : '', tokens.at(index + 1)?.key ?? ''];
      if (PARTICIPLE.before.has(before) || PARTICIPLE.after.has(after)) usage.asParticiple++;
      else if (PAST.before.has(before) || PAST.after.has(after)) usage.asPast++;
      if (index === 0 || (tokens[index - 1].kind === 'symbol' && tokens[index - 1].key !== ',')) return;
      usage.midSentence++;
      if (isCapitalised(token.text)) usage.capitalised++;
    });
  }
  return { usages: [...usages.values()], text: Int32Array.from(text) };
}

function getCasingBucket({ midSentence, capitalised }: Usage): number {
  const fraction = capitalised / midSentence;
  return midSentence < 2 ? 0 : fraction < 0.1 ? 1 : fraction < 0.5 ? 2 : fraction < 0.9 ? 3 : 4;
}

function getVoiceBucket({ asParticiple, asPast }: Usage): number {
  const evidence = asParticiple + asPast;
  return evidence < 3
    ? 0
    : 1 + [0.1, 0.35, 0.65, 0.9].filter((step) => asParticiple / evidence > step).length;
}

/** Builds the per-word features from WordNet's `senseIndex` and the unannotated text in `lines`. */
export function buildWordTable(senseIndex: string, lines: readonly string[]): PackedWords {
  const parts = rankLemmaPartsOfSpeech(senseIndex);
  const { usages, text } = countWords(lines);
  // Rare names are easy to tag from capitalisation, so other words have priority in the table.
  const getPriority = (usage: Usage) => usage.count / (getCasingBucket(usage) === 4 ? 3 : 1);
  const common = usages
    .filter((usage) => getPriority(usage) >= MIN_COUNT)
    .sort((first, second) => getPriority(second) - getPriority(first))
    .slice(0, MAX_WORDS);
  const ranks = new Int32Array(usages.length).fill(common.length);
  common.forEach(({ id }, rank) => (ranks[id] = rank));
  const ranked = text.map((id) => ranks[id]);
  const clusters = clusterWords(ranked, common.length + 1, CLUSTERS, ROUNDS);
  const groups = clusterWords(
    ranked.map((rank) => clusters[rank]),
    CLUSTERS,
    GROUPS,
    ROUNDS,
  );

  const seen = new Map(
    common.map((usage, rank) => [
      usage.key,
      { cluster: clusters[rank] + 1, casing: getCasingBucket(usage), voice: getVoiceBucket(usage) },
    ]),
  );
  const entries = [...new Set([...seen.keys(), ...parts.keys()])]
    .map((key) => ({
      hash: hashText(key),
      parts: parts.get(key) ?? 0,
      cluster: 0,
      casing: 0,
      voice: 0,
      ...seen.get(key),
    }))
    .sort((first, second) => compareKeys(first.hash, second.hash));
  return {
    ...packIndex(
      entries.map(({ hash }) => hash),
      Uint8Array,
    ),
    parts: Uint8Array.from(entries, (entry) => entry.parts),
    clusters: Uint8Array.from(entries, ({ cluster }) => cluster),
    casings: Uint8Array.from(entries, ({ casing }) => casing),
    voices: Uint8Array.from(entries, ({ voice }) => voice),
    groups: Uint8Array.from([0, ...groups.map((group) => group + 1)]),
  };
}
