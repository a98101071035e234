import type { Step } from '../../decoder/derivation.ts';
import type { Change } from '../../text/pieces.ts';
import type { Span } from '../../text/span.ts';

/** A span of tokens in output order: kept as it is, or replaced by `words`. */
export interface Segment extends Span {
  words?: readonly number[];
  change?: number;
  /** The start of the phrase that it comes from. */
  anchor: number;
}

const CHANGES = {
  word: { kind: 'word', reason: 'Simple Wikipedia often says it this way.' },
  addition: { kind: 'rewrite', reason: 'Simple Wikipedia often adds this.' },
  drop: { kind: 'drop', reason: 'Simple Wikipedia often leaves this out.' },
  move: { kind: 'rewrite', reason: 'The words were put in another order.' },
} satisfies Record<string, Change>;

/** The word diff is quadratic, so runs of changed phrases are split at about this many tokens. */
const MAX_RUN_TOKENS = 30;

const matchesSource = (source: readonly number[], { start, end, words }: Omit<Step, 'tag'>) =>
  words.length === end - start && words.every((word, index) => word === source[start + index]);

/** Splits a phrase into kept and replaced segments, by the longest common subsequence with `source`. */
function diffPhrase(source: readonly number[], { start, end, words }: Omit<Step, 'tag'>): Segment[] {
  const width = words.length + 1;
  const lcsLengths = new Array<number>((end - start + 1) * width).fill(0);
  const getCellIndex = (token: number, word: number) => (token - start) * width + word;
  for (let token = end - 1; token >= start; token--) {
    for (let word = words.length - 1; word >= 0; word--) {
      lcsLengths[getCellIndex(token, word)] =
        source[token] === words[word]
          ? lcsLengths[getCellIndex(token + 1, word + 1)] + 1
          : Math.max(lcsLengths[getCellIndex(token + 1, word)], lcsLengths[getCellIndex(token, word + 1)]);
    }
  }

  const segments: Segment[] = [];
  const matches = (token: number, word: number) => token < end && source[token] === words[word];
  for (let token = start, word = 0; token < end || word < words.length;) {
    const [firstToken, firstWord] = [token, word];
    if (matches(token, word)) {
      for (; matches(token, word); word++) token++;
      segments.push({ start: firstToken, end: token, anchor: start });
      continue;
    }
    while ((token < end || word < words.length) && !matches(token, word)) {
      if (
        word === words.length ||
        (token < end &&
          lcsLengths[getCellIndex(token + 1, word)] >= lcsLengths[getCellIndex(token, word + 1)])
      )
        token++;
      else word++;
    }
    segments.push({ start: firstToken, end: token, words: words.slice(firstWord, word), anchor: start });
  }
  return segments;
}

/** Joins neighbouring phrases that are both kept or both changed, as one may drop a word that the next adds. */
function joinSteps(source: readonly number[], steps: readonly Step[], followsMarkup: readonly boolean[]) {
  const runs: (Span & { words: number[]; isKept: boolean })[] = [];
  for (const step of steps) {
    const isKept = matchesSource(source, step);
    const last = runs.at(-1);
    const continues = last?.end === step.start && last.isKept === isKept && !followsMarkup[step.start];
    if (continues && (isKept || step.end - last.start <= MAX_RUN_TOKENS)) {
      last.end = step.end;
      if (!isKept) last.words.push(...step.words);
    } else {
      runs.push({ start: step.start, end: step.end, words: [...step.words], isKept });
    }
  }
  return runs;
}

/** Returns the edits that `steps` make to `source`. Each reordered range is one change. */
export function findEdits(
  source: readonly number[],
  steps: readonly Step[],
  followsMarkup: readonly boolean[],
): { segments: Segment[]; changes: Change[] } {
  const segments: Segment[] = [];
  const changes: Change[] = [];
  let covered = 0;
  let maxEnd = 0;
  for (const run of joinSteps(source, steps, followsMarkup)) {
    const isMoved = run.start !== covered || maxEnd > covered;
    if (isMoved && maxEnd === covered) changes.push(CHANGES.move);
    const parts: Segment[] = run.isKept
      ? [{ start: run.start, end: run.end, anchor: run.start }]
      : diffPhrase(source, run);
    for (const segment of parts) {
      const { start, end, words } = segment;
      if (words && !isMoved)
        changes.push(start === end ? CHANGES.addition : words.length ? CHANGES.word : CHANGES.drop);
      if (words || isMoved) segment.change = changes.length - 1;
      segments.push(segment);
    }
    covered += run.end - run.start;
    maxEnd = Math.max(maxEnd, run.end);
  }
  return { segments, changes };
}
