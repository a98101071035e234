import { sort } from 'd3-array';
import type { Dictionary } from '../../src/lexicon/dictionary.ts';
import type { Sense } from '../../src/lexicon/sense.ts';
import type { Span } from '../../src/text/span.ts';
import { isCapitalised, tokenize, type Token } from '../../src/text/tokens.ts';
import type { CorpusSentence } from './corpus.ts';
import { formatGroup, getReferenceKey, LETTERS, readContextLabels } from './labels.ts';
import type { SheetSection } from './sheets.ts';

const WINDOW_TOKENS = 12;
const MAX_CONTEXTS_PER_ENTRY = 100;

interface Occurrence extends Span {
  sentence: CorpusSentence;
}

/** The occurrences of one set of headwords, such as "allege" with "alleged". */
interface EntryGroup {
  senses: Map<string, Sense>;
  occurrences: Occurrence[];
  occurrenceCount: number;
  labelCount: number;
  /** The words around each occurrence so far, which keeps boilerplate from being labelled twice. */
  seenWindows: Set<string>;
}

/** Returns the text around `span`, with `middle` in square brackets in its position. */
export function formatContext(
  text: string,
  tokens: readonly Token[],
  { start, end }: Span,
  middle?: string,
): string {
  const [first, last] = [tokens[start].start, tokens[end - 1].end];
  const before = text.slice(tokens[Math.max(start - WINDOW_TOKENS, 0)].start, first);
  const after = text.slice(last, tokens[Math.min(end + WINDOW_TOKENS, tokens.length) - 1].end);
  return `${before}[${middle ?? text.slice(first, last)}]${after}`;
}

function groupOccurrences(
  dictionary: Dictionary,
  sentences: readonly CorpusSentence[],
): Map<string, EntryGroup> {
  const labelled = new Set(readContextLabels().map(getReferenceKey));
  const groups = new Map<string, EntryGroup>();
  for (const sentence of sort(sentences, ({ isModelWritten }) => !isModelWritten)) {
    const tokens = tokenize(sentence.text);
    for (const { start, end, senses } of dictionary.findEntries(tokens)) {
      const name = sort(new Set(senses.map(({ headword }) => headword))).join('+');
      let group = groups.get(name);
      if (!group) {
        group = {
          senses: new Map(),
          occurrences: [],
          occurrenceCount: 0,
          labelCount: 0,
          seenWindows: new Set(),
        };
        groups.set(name, group);
      }
      group.occurrenceCount++;
      for (const sense of senses) group.senses.set(sense.id, sense);
      const isLabelled = labelled.has(getReferenceKey({ hash: sentence.hash, start, end }));
      if (isLabelled) group.labelCount++;
      if (group.occurrences.length >= MAX_CONTEXTS_PER_ENTRY) continue;
      // Capitalised words are mostly names, which are never replaced, so only a sample of them is drawn.
      const isSkippedName =
        start > 0 && isCapitalised(tokens[start].text) && !/^.{8}[0-3]/.test(sentence.hash);
      if (isSkippedName || group.occurrences.at(-1)?.sentence === sentence) continue;
      const window = tokens
        .slice(Math.max(start - 2, 0), end + 2)
        .map(({ key }) => key)
        .join(' ');
      if (!isLabelled && !group.seenWindows.has(window)) group.occurrences.push({ sentence, start, end });
      group.seenWindows.add(window);
    }
  }
  return groups;
}

function createSection(
  name: string,
  senses: readonly Sense[],
  occurrences: readonly Occurrence[],
): SheetSection {
  const replacementIds = [...new Set(senses.flatMap(({ replacements }) => replacements.map(({ id }) => id)))];
  const senseLines = senses.map(({ wordClass, gloss, replacements }, index) => {
    const options = replacements.map(({ id }) => `${LETTERS[replacementIds.indexOf(id)]}:${id.slice(2)}`);
    const definition = `S${index + 1} ${wordClass ? `(${wordClass}) ` : ''}${gloss.replaceAll('*', '')}`;
    return options.length > 0 ? `${definition} = ${options.join(' | ')}` : definition;
  });
  const senseNumbers = Array.from({ length: senses.length + 1 }, (_, index) => index).join('|');
  return {
    title: name,
    preamble: senseLines,
    labelHeader: formatGroup({ senseIds: senses.map(({ id }) => id), replacementIds }),
    answerPattern: `^(?:${senseNumbers})[${LETTERS.slice(0, replacementIds.length)}]*$`,
    items: occurrences.map(({ sentence: { hash, text }, ...span }) => ({
      text: formatContext(text, tokenize(text), span),
      labelTemplate: `${getReferenceKey({ hash, ...span })} %`,
    })),
  };
}

/**
 * Draws contexts so that each entry has `density * sqrt(occurrences)` labels, counting those that it has already.
 * An entry with one sense and no replacement needs none. The commonest entries come first.
 */
export function drawContextSections(
  dictionary: Dictionary,
  sentences: readonly CorpusSentence[],
  density: number,
): SheetSection[] {
  const groups = sort(groupOccurrences(dictionary, sentences), ([, group]) => -group.occurrenceCount);
  return groups.flatMap(([name, { senses: sensesById, occurrences, occurrenceCount, labelCount }]) => {
    const senses = sort(sensesById.values(), ({ id }) => id);
    const hasReplacement = senses.some(({ replacements }) => replacements.length > 0);
    if (!hasReplacement && senses.length === 1) return [];
    const targetCount = Math.round(density * Math.sqrt(occurrenceCount) * (hasReplacement ? 1 : 0.5));
    const count = Math.min(targetCount, MAX_CONTEXTS_PER_ENTRY) - labelCount;
    return count > 1 && occurrences.length > 0
      ? createSection(name, senses, occurrences.slice(0, count))
      : [];
  });
}
