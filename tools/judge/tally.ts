import { group, sum } from 'd3-array';
import { LETTERS } from '../context-model/labels.ts';
import { computePercentage } from './measure.ts';
import type { JudgedItem } from './sample.ts';

const LABELS = ['wrong', 'broken', 'lossy', 'plain', 'easier', 'same'] as const;
type Label = (typeof LABELS)[number];

interface Verdict {
  label: Label;
  /** The letters of the glosses with no right sense, and of the suggestion lists with no good member. */
  rejectedLetters: string;
  note: string;
}

/** Parses lines such as `12 easier -` or `13 wrong bd a note`. */
export function parseVerdicts(text: string): Map<number, Verdict> {
  const verdicts = new Map<number, Verdict>();
  for (const line of text.match(/\S.*/g) ?? []) {
    const [id, word, rejectedLetters = '-', ...note] = line.split(/\s+/);
    const label = LABELS.find((name) => name === word);
    if (!label) throw new Error(`Expected "NUMBER ${LABELS.join('|')} LETTERS note", got "${line}"`);
    verdicts.set(Number(id), { label, rejectedLetters, note: note.join(' ') });
  }
  return verdicts;
}

function tallyGroup(
  items: readonly JudgedItem[],
  verdicts: ReadonlyMap<number, Verdict>,
): Record<string, number> {
  const judged = items.map((item) => {
    const verdict = verdicts.get(item.id);
    if (!verdict) throw new Error(`No verdict for item ${item.id}`);
    return { ...item, ...verdict };
  });
  const getShare = (...labels: Label[]) => computePercentage(judged, ({ label }) => labels.includes(label));
  const checks = judged.flatMap(({ checks, rejectedLetters }) =>
    checks.map(({ kind }, index) => ({ kind, isAccepted: !rejectedLetters.includes(LETTERS[index]) })),
  );
  // No replacement in a harmed sentence counts as good, although usually only one is at fault.
  const goodSpanCount =
    sum(judged, ({ label, replacedSpanCount }) =>
      label === 'wrong' || label === 'broken' ? 0 : replacedSpanCount,
    ) + checks.filter(({ kind, isAccepted }) => kind === 'suggestions' && isAccepted).length;
  const hasAcceptedCheck = ({ checks, rejectedLetters }: (typeof judged)[number], kind: string) =>
    checks.some((check, index) => check.kind === kind && !rejectedLetters.includes(LETTERS[index]));
  const needingSplit = judged.filter(({ needsSplit }) => needsSplit);
  const getSpanShare = (count: number) =>
    Math.round((1000 * count) / sum(items, (item) => item.ordinarySpanCount)) / 10;
  return {
    sentences: items.length,
    harm: getShare('wrong', 'broken'),
    wrong: getShare('wrong'),
    solved: getShare('plain'),
    help: getShare('plain', 'easier'),
    lossy: getShare('lossy'),
    'ordinary replaced': getSpanShare(sum(items, (item) => item.replacedSpanCount)),
    'good offered': getSpanShare(goodSpanCount),
    divided: computePercentage(needingSplit, (item) => item.isDivided),
    'right structure': computePercentage(
      checks.filter(({ kind }) => kind === 'restructuring'),
      (check) => check.isAccepted,
    ),
    'good structure offered': computePercentage(needingSplit, (item) =>
      hasAcceptedCheck(item, item.isDivided ? 'restructuring' : 'restructurings'),
    ),
    'right sense': computePercentage(
      checks.filter(({ kind }) => kind === 'gloss'),
      ({ isAccepted }) => isAccepted,
    ),
  };
}

/** Returns percentages for each level, by file and over all files. */
export const tallyVerdicts = (
  items: readonly JudgedItem[],
  verdicts: ReadonlyMap<number, Verdict>,
): Record<string, Record<string, number>> =>
  Object.fromEntries(
    [...group(items, ({ level }) => level)].flatMap(([level, levelItems]) =>
      [...group(levelItems, ({ fileName }) => fileName), ['all', levelItems] as const].map(
        ([name, members]) => [`${level} ${name}`, tallyGroup(members, verdicts)],
      ),
    ),
  );
