import { readFileSync } from 'node:fs';

/* The lexicon and the models change, so these texts depend on one stable substitution: "prior to" → "before". */

export const SENTENCE = 'Sign the form prior to the meeting.';

/** Has far more than 10 candidates under any weights. */
export const RESEARCH_SENTENCE = 'The village is situated approximately four miles from the coast.';

let roomNumber = 100;

/** Returns a unique sentence, so the result comes from the engine and never from a cache. */
export const createUniqueSentence = (): string => `We will paint room ${++roomNumber} prior to Monday.`;

/** Returns `count` paragraphs, numbered so that no two share a cached result. */
export const createParagraphs = (count: number): string =>
  Array.from({ length: count }, (_, index) => `Form ${index + 1} must be signed prior to the meeting.`).join(
    '\n\n',
  );

const TEXT_FIXTURE_DIRECTORY = 'src/testing/fixtures/texts';

export const readTextFixture = (name: string): string =>
  readFileSync(`${TEXT_FIXTURE_DIRECTORY}/${name}.txt`, 'utf8');

export const readFileFixture = (name: string): Buffer =>
  readFileSync(`src/documents/${/\.(docx|pdf)$/.exec(name)?.[1] ?? '.'}/fixtures/${name}`);
