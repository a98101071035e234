import type { Span } from '../../src/text/span.ts';
import { readDataFiles } from './corpus.ts';

/** A span of tokens in a corpus sentence. */
export interface ContextReference extends Span {
  hash: string;
}

/** The senses and replacements that a labeller chose from. Letters and sense numbers index these lists. */
export interface LabelGroup {
  senseIds: string[];
  replacementIds: string[];
}

export interface ContextLabel extends ContextReference {
  group: LabelGroup;
  /** Undefined if no sense fits. */
  senseId: string | undefined;
  goodReplacementIds: string[];
}

const VERDICTS = { g: 'good', c: 'clumsy', w: 'wrong' } as const;

/** A verdict on one substitution of the system's own, as it appears in the output. */
export interface ChoiceLabel extends ContextReference {
  replacementId: string;
  verdict: (typeof VERDICTS)[keyof typeof VERDICTS];
}

/** A verdict on one of the system's own restructurings. `planId` is the hash of its output. */
export interface PlanLabel {
  hash: string;
  planId: string;
  verdict: ChoiceLabel['verdict'];
}

export const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

export const getReferenceKey = ({ hash, start, end }: ContextReference): string => `${hash} ${start} ${end}`;

export const formatGroup = ({ senseIds, replacementIds }: LabelGroup): string =>
  `## ${senseIds.join(' | ')} = ${replacementIds.join(' | ')}`.trimEnd();

/** Reads data/labels/contexts. After a `formatGroup` line, each line is `hash start end` and an answer such as `2ac`. */
export function readContextLabels(): ContextLabel[] {
  let group: LabelGroup = { senseIds: [], replacementIds: [] };
  return readDataFiles('labels/contexts')
    .flatMap((file) => file.match(/.+/g) ?? [])
    .flatMap((line) => {
      if (line.startsWith('## ')) {
        const [senseIds, replacementIds] = line.slice(3).split(/ = ?/);
        group = {
          senseIds: senseIds.split(' | '),
          replacementIds: replacementIds ? replacementIds.split(' | ') : [],
        };
        return [];
      }
      const [hash, start, end, answer] = line.split(' ');
      return {
        hash,
        start: Number(start),
        end: Number(end),
        group,
        senseId: group.senseIds[parseInt(answer) - 1],
        goodReplacementIds: group.replacementIds.filter((_, index) => answer.includes(LETTERS[index])),
      };
    });
}

/** Reads data/labels/choices. Each line is `hash start end verdict replacementId`, with the verdict's initial. */
export const readChoiceLabels = (): ChoiceLabel[] =>
  readDataFiles('labels/choices')
    .flatMap((file) => file.match(/^[^#\n].*/gm) ?? [])
    .map((line) => line.split(' '))
    .map(([hash, start, end, verdict, ...id]) => ({
      hash,
      start: Number(start),
      end: Number(end),
      verdict: VERDICTS[verdict as keyof typeof VERDICTS],
      replacementId: id.join(' '),
    }));

/** Reads data/labels/plans. Each line is `hash planId verdict`, with the verdict's initial. */
export const readPlanLabels = (): PlanLabel[] =>
  readDataFiles('labels/plans')
    .flatMap((file) => file.match(/^[^#\n].*/gm) ?? [])
    .map((line) => line.split(' '))
    .map(([hash, planId, verdict]) => ({
      hash,
      planId,
      verdict: VERDICTS[verdict as keyof typeof VERDICTS],
    }));
