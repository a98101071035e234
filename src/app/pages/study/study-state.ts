import * as v from 'valibot';
import type { ReadFile } from '../../components/experiments/read-texts.ts';
import { filterValid } from '../../storage/persisted-store.ts';
import {
  parseStudyFile,
  RatingsSchema,
  computeStudyId,
  StudySchema,
  writeStudyFile,
  type Ratings,
  type Study,
} from './formats.ts';
import { matchesStudy } from './items.ts';
import type { RatingsSubmission } from './submissions.ts';

/** The Study page's persisted state. Several users may share a device, so opening a file deletes nothing. */
export interface StudyStore {
  /** Keyed by study id. */
  studies: Record<string, Study>;
  /** The id of the selected study. */
  current: string | undefined;
  /** Ratings made on this device. */
  sittings: Ratings[];
  /** The id of the active rater. */
  rater: string | undefined;
  returns: RatingsSubmission[];
}

const SubmissionSchema = v.union([
  v.object({ name: v.string(), ratings: RatingsSchema }),
  v.object({ name: v.string(), problem: v.string() }),
]);

export const EMPTY_STUDY_STORE: StudyStore = {
  studies: {},
  current: undefined,
  sittings: [],
  rater: undefined,
  returns: [],
};

export const StudyStoreSchema = v.pipe(
  v.object({
    studies: v.record(v.string(), StudySchema),
    current: v.optional(v.string()),
    sittings: v.array(RatingsSchema),
    rater: v.optional(v.string()),
    returns: v.array(SubmissionSchema),
  }),
  v.transform((state): StudyStore => ({ ...EMPTY_STUDY_STORE, ...state })),
);

/** Extracts the valid studies and ratings from a stored value that fails `ShelfSchema`. */
export function recoverStudyStore(value: unknown): StudyStore {
  const stored: Partial<StudyStore> = { ...(value as object) };
  return {
    studies: Object.fromEntries(
      filterValid(StudySchema, stored.studies).map((study) => [computeStudyId(study), study]),
    ),
    current: stored.current,
    sittings: filterValid(RatingsSchema, stored.sittings),
    rater: stored.rater,
    returns: filterValid<RatingsSubmission>(SubmissionSchema, stored.returns),
  };
}

/** Returns the current study's submissions and the unreadable ones, or all if no study is selected. */
export const getCurrentSubmissions = ({ returns, current }: StudyStore): RatingsSubmission[] =>
  returns.filter((file) => current === undefined || 'problem' in file || file.ratings.study.id === current);

export function addStudy(state: StudyStore, study: Study): StudyStore {
  const id = computeStudyId(study);
  return { ...state, studies: { ...state.studies, [id]: study }, current: id };
}

export const upsertSession = (state: StudyStore, session: Ratings): StudyStore => ({
  ...state,
  sittings: [...state.sittings.filter(({ rater }) => rater.id !== session.rater.id), session],
  current: session.study.id,
  rater: session.rater.id,
});

/** Adds the studies in `files` to the state. Returns the new state and the other files as submissions. */
function partitionFiles(state: StudyStore, files: readonly ReadFile[]): [StudyStore, RatingsSubmission[]] {
  const rest: RatingsSubmission[] = [];
  for (const file of files) {
    if ('problem' in file) {
      rest.push(file);
      continue;
    }
    try {
      const content = parseStudyFile(file.text);
      if (content.format === 'plainsay-study') state = addStudy(state, content);
      else rest.push({ name: file.name, ratings: content });
    } catch (error) {
      rest.push({ name: file.name, problem: (error as Error).message });
    }
  }
  return [state, rest];
}

/** Imports `files` for the Results view: studies and ratings submissions. */
export function importSubmissions(previousState: StudyStore, files: readonly ReadFile[]): StudyStore {
  const [state, added] = partitionFiles(previousState, files);
  const serializeSubmission = (file: RatingsSubmission) =>
    'ratings' in file ? writeStudyFile(file.ratings) : undefined;
  // Importing the same files again adds no duplicates, and a valid file replaces an unreadable one.
  const isSuperseded = (old: RatingsSubmission) =>
    added.some(
      (file) =>
        file.name === old.name &&
        ('problem' in old || serializeSubmission(file) === serializeSubmission(old)),
    );
  return { ...state, returns: [...state.returns.filter((old) => !isSuperseded(old)), ...added] };
}

/** Imports `files` for the Rate view: studies and sessions to resume. Also returns the error messages. */
export function importRaterFiles(
  previousState: StudyStore,
  files: readonly ReadFile[],
): [StudyStore, string[]] {
  const [stateWithStudies, rest] = partitionFiles(previousState, files);
  let state = stateWithStudies;
  const problems = rest.flatMap((file) => {
    if ('problem' in file) return `${file.name}: ${file.problem}`;
    const { ratings } = file;
    const study = state.studies[ratings.study.id];
    if (!study)
      return `${file.name}: These are ratings. Add the file of their study, “${ratings.study.title}”, first.`;
    if (!matchesStudy(ratings, study)) return `${file.name}: These ratings do not fit their study.`;
    const storedSession = state.sittings.find(({ rater }) => rater.id === ratings.rater.id);
    state = upsertSession(
      state,
      storedSession && Date.parse(storedSession.changed) > Date.parse(ratings.changed)
        ? storedSession
        : ratings,
    );
    return [];
  });
  return [state, problems];
}
