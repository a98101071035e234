import * as v from 'valibot';
import { fingerprint } from '../../../browser/cache/model-file.ts';
import { POINTS } from './scales.ts';

/* The formats of the study file and the ratings file, documented in docs/guide/study.md. */

export const FORMAT_VERSION = 1;
export const MAX_STUDY_SENTENCES = 200;
export const MAX_NAME_CHARACTERS = 100;

const Text = v.pipe(v.string(), v.regex(/\S/));
const Name = v.pipe(Text, v.maxLength(MAX_NAME_CHARACTERS));
const Time = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((time) => !Number.isNaN(Date.parse(time))),
);
const Index = v.pipe(v.number(), v.integer(), v.minValue(0));
const Point = v.optional(v.picklist(POINTS));

export const StudySchema = v.pipe(
  v.object({
    format: v.literal('plainsay-study'),
    version: v.literal(FORMAT_VERSION),
    title: Name,
    made: Time,
    systems: v.pipe(v.array(Text), v.nonEmpty()),
    referenceLabel: Text,
    sentences: v.pipe(
      v.array(
        v.object({ source: Text, references: v.pipe(v.array(Text), v.nonEmpty()), outputs: v.array(Text) }),
      ),
      v.nonEmpty(),
      v.maxLength(MAX_STUDY_SENTENCES),
    ),
  }),
  v.forward(
    v.check(({ systems, sentences }) => sentences.every(({ outputs }) => outputs.length === systems.length)),
    ['sentences'],
  ),
);

export const RatingsSchema = v.object({
  format: v.literal('plainsay-ratings'),
  version: v.literal(FORMAT_VERSION),
  study: v.object({ id: Text, title: Name }),
  rater: v.object({ id: Text, name: Name }),
  changed: Time,
  ratings: v.array(
    v.object({ sentence: Index, system: Index, fluency: Point, adequacy: Point, simplicity: Point }),
  ),
});

export type Study = v.InferOutput<typeof StudySchema>;
export type Ratings = v.InferOutput<typeof RatingsSchema>;
export type Rating = Ratings['ratings'][number];

const SCHEMAS = { 'plainsay-study': StudySchema, 'plainsay-ratings': RatingsSchema };
const HeaderSchema = v.object({
  format: v.picklist(['plainsay-study', 'plainsay-ratings']),
  version: v.number(),
});
const UNKNOWN_FORMAT_MESSAGE = 'This is not a Plainsay study or ratings file.';

/** Parses `text` as a study file or a ratings file. Throws errors with user-facing messages. */
export function parseStudyFile(text: string): Study | Ratings {
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch (cause) {
    const hasFormatMarker = /"plainsay-(?:study|ratings)"/.test(text);
    throw new Error(
      hasFormatMarker ? 'This file is damaged or cut short. Ask for it again.' : UNKNOWN_FORMAT_MESSAGE,
      { cause },
    );
  }
  if (!v.is(HeaderSchema, content)) throw new Error(UNKNOWN_FORMAT_MESSAGE);
  if (content.version > FORMAT_VERSION)
    throw new Error('A newer Plainsay made this file. Update this one to open it.');
  const { success, output, issues } = v.safeParse(SCHEMAS[content.format], content);
  if (!success) throw new Error(`This file is damaged at “${v.getDotPath(issues[0])}”. Ask for it again.`);
  return output;
}

export const writeStudyFile = (content: Study | Ratings): string => `${JSON.stringify(content, null, 2)}\n`;

/** Hashes the study's content, so ratings do not match a study that was edited after they were made. */
export function computeStudyId({ made, systems, sentences }: Study): string {
  const texts = sentences.map(({ source, references, outputs }) => [source, references, outputs]);
  return fingerprint(new TextEncoder().encode(JSON.stringify([made, systems, texts])));
}
