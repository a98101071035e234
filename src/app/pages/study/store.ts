import type { ReadFile } from '../../components/experiments/read-texts.ts';
import { formatCount, createSlug } from '../../components/experiments/format.ts';
import { saveFile } from '../../components/files/save-file.ts';
import { FORMAT_VERSION, computeStudyId, writeStudyFile, type Ratings, type Study } from './formats.ts';
import { indexRatingsByItem, getItemKey, type Item } from './items.ts';
import type { Scale } from './scales.ts';
import { createRandomId } from '../../storage/clearing.ts';
import { createPersistedStore } from '../../storage/persisted-store.ts';
import { requestPersistence } from '../../storage/status.ts';
import type { RatingsSubmission } from './submissions.ts';
import {
  EMPTY_STUDY_STORE,
  recoverStudyStore,
  StudyStoreSchema,
  importRaterFiles,
  importSubmissions,
  upsertSession,
  addStudy,
  type StudyStore,
} from './study-state.ts';

export const useStudyStore = createPersistedStore<StudyStore>({
  name: 'studies',
  area: 'localStorage',
  initialState: EMPTY_STUDY_STORE,
  schema: StudyStoreSchema,
  recoverState: recoverStudyStore,
});

function updateStore(update: (state: StudyStore) => StudyStore): void {
  useStudyStore.setState(update);
  requestPersistence();
}

export const useStudy = (): Study | undefined =>
  useStudyStore(({ studies, current = '' }) => studies[current]);

export const downloadStudy = (study: Study): void =>
  saveFile(writeStudyFile(study), `${createSlug(study.title)}.study.json`, 'application/json');

export function saveStudy(study: Study): void {
  updateStore((state) => addStudy(state, study));
  downloadStudy(study);
}

export function saveRatings(ratings: Ratings): void {
  const name = `${createSlug(ratings.study.title)}.${createSlug(ratings.rater.name)}.ratings.json`;
  saveFile(writeStudyFile(ratings), name, 'application/json');
}

export function startRating(study: Study, name: string): void {
  const session: Ratings = {
    format: 'plainsay-ratings',
    version: FORMAT_VERSION,
    study: { id: computeStudyId(study), title: study.title },
    rater: { id: createRandomId(), name },
    changed: new Date().toISOString(),
    ratings: [],
  };
  updateStore((state) => upsertSession(state, session));
}

export function setRating(session: Ratings, { sentence, system }: Item, scale: Scale, point: number): void {
  const key = getItemKey({ sentence, system });
  const ratings = indexRatingsByItem(session);
  ratings.set(key, { sentence, system, ...ratings.get(key), [scale]: point });
  const changed = new Date().toISOString();
  updateStore((state) => upsertSession(state, { ...session, changed, ratings: [...ratings.values()] }));
}

export const selectStudy = (current: string): void => useStudyStore.setState({ current });
export const selectRater = (rater: string | undefined): void => useStudyStore.setState({ rater });
export const addSubmissions = (files: readonly ReadFile[]): void =>
  updateStore((state) => importSubmissions(state, files));

/** Adds a rater's study and ratings files. Returns a message for each file that could not be used. */
export function addRaterFiles(files: readonly ReadFile[]): string[] {
  const [state, problems] = importRaterFiles(useStudyStore.getState(), files);
  updateStore(() => state);
  return problems;
}

export const removeSubmissions = (files: readonly RatingsSubmission[]): void =>
  useStudyStore.setState(({ returns }) => ({ returns: returns.filter((file) => !files.includes(file)) }));

export const removeSession = (raterId: string): void =>
  useStudyStore.setState(({ sittings }) => ({
    sittings: sittings.filter(({ rater }) => rater.id !== raterId),
  }));

/** Returns user-facing summary lines for the stored studies, sessions and submissions. */
export function summariseStudies(): string[] {
  const { studies, sittings, returns } = useStudyStore.getState();
  return [
    ...Object.values(studies).map(({ title }) => `The study “${title}”`),
    ...(sittings.length > 0 ? [`Ratings made here by ${formatCount(sittings.length, 'rater')}`] : []),
    ...(returns.length > 0 ? [`${formatCount(returns.length, 'file')} of ratings that you collected`] : []),
  ];
}
