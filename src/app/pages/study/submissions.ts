import { computeStudyId, type Ratings, type Study } from './formats.ts';
import { indexRatingsByItem, countAnswered, matchesStudy, listItems, getItemKey } from './items.ts';
import { SCALE_NAMES } from './scales.ts';

/** An imported ratings file, or the error from reading it. */
export type RatingsSubmission = { name: string; ratings: Ratings } | { name: string; problem: string };

export interface SubmissionResult {
  file: RatingsSubmission;
  status: 'counted' | 'duplicate' | 'partial' | 'foreign' | 'unreadable' | 'waiting';
  note: string;
  /** Whether the file is counted but `note` contains a warning. */
  hasWarning?: boolean;
}

type ParsedSubmission = Extract<RatingsSubmission, { ratings: Ratings }>;

const hasSameRaterName = (a: ParsedSubmission, b: ParsedSubmission) =>
  a.ratings.rater.name.localeCompare(b.ratings.rater.name, 'en', { sensitivity: 'accent' }) === 0;

/** Returns the status of each of `files` for `study`, with the reason for any exclusion. */
export function classifySubmissions(study: Study, files: readonly RatingsSubmission[]): SubmissionResult[] {
  const id = computeStudyId(study);
  const items = listItems(study);

  function findExclusion(file: RatingsSubmission): Omit<SubmissionResult, 'file'> | undefined {
    if ('problem' in file) return { status: 'unreadable', note: file.problem };
    const { ratings } = file;
    if (ratings.study.id !== id) {
      const studyDescription =
        ratings.study.title === study.title ? 'another study of the same name' : `“${ratings.study.title}”`;
      return { status: 'foreign', note: `These ratings belong to ${studyDescription}.` };
    }
    if (!matchesStudy(ratings, study)) {
      return {
        status: 'unreadable',
        note: 'This file rates a sentence twice, or one that is not in the study.',
      };
    }
    const answered = countAnswered(ratings);
    if (answered === items.length) return undefined;
    return { status: 'partial', note: `${ratings.rater.name} has rated ${answered} of ${items.length}.` };
  }

  // Each rater's latest file is counted. The sort is stable, so of identical copies the first is counted.
  const completeFiles = files
    .filter((file): file is ParsedSubmission => !findExclusion(file))
    .sort((a, b) => Date.parse(b.ratings.changed) - Date.parse(a.ratings.changed));
  const findLatestSubmission = ({ ratings }: ParsedSubmission) =>
    completeFiles.find((file) => file.ratings.rater.id === ratings.rater.id);
  const counted = completeFiles.filter((file) => findLatestSubmission(file) === file);
  const serializeAnswers = ({ ratings }: ParsedSubmission) => {
    const ratingsByItem = indexRatingsByItem(ratings);
    return items
      .map((item) => SCALE_NAMES.map((scale) => ratingsByItem.get(getItemKey(item))?.[scale]))
      .join();
  };
  const answers = new Map(counted.map((file) => [file, serializeAnswers(file)]));

  /** Returns a warning for identical names or answers. Distinct raters can share either, so both count. */
  function getDuplicateWarning(file: ParsedSubmission): string {
    const others = counted.filter((other) => other !== file);
    const sameAnswersFile = others.find((other) => answers.get(other) === answers.get(file));
    if (sameAnswersFile) return ` Check: ${sameAnswersFile.name} has exactly the same answers.`;
    const sameNameFile = others.find((other) => hasSameRaterName(other, file));
    return sameNameFile ? ` Check: ${sameNameFile.name} has the same rater’s name.` : '';
  }

  return files.map((file) => {
    const exclusion = findExclusion(file);
    if (exclusion) return { file, ...exclusion };
    const submission = file as ParsedSubmission;
    const { name } = submission.ratings.rater;
    const latest = findLatestSubmission(submission);
    if (latest !== file)
      return { file, status: 'duplicate', note: `${name} is already counted, from ${latest?.name}.` };
    const warning = getDuplicateWarning(submission);
    return { file, status: 'counted', note: `Rated by ${name}.${warning}`, hasWarning: warning !== '' };
  });
}

export const getCountedRatings = (results: readonly SubmissionResult[]): Ratings[] =>
  results.flatMap(({ file, status }) => (status === 'counted' && 'ratings' in file ? file.ratings : []));
