import { lazy, useSyncExternalStore, type ComponentType } from 'react';
import { SimplifyViews } from '../../pages/simplify/views/SimplifyViews.tsx';
import { subscribeToHash } from './hash.ts';

interface Page {
  /** The route is `#/path`, optionally followed by the page's own query string. */
  path: string;
  title: string;
  /** Wrap any but the first in `lazy`, to keep the initial bundle small. */
  View: ComponentType;
}

export const PAGES: readonly Page[] = [
  { path: '', title: 'Simplify', View: SimplifyViews },
  {
    path: 'how-it-works',
    title: 'How it works',
    View: lazy(() => import('../../pages/how-it-works/HowItWorksPage.tsx')),
  },
  { path: 'train', title: 'Train', View: lazy(() => import('../../pages/train/TrainPage.tsx')) },
  { path: 'compare', title: 'Compare', View: lazy(() => import('../../pages/compare/ComparePage.tsx')) },
  { path: 'study', title: 'Study', View: lazy(() => import('../../pages/study/StudyPage.tsx')) },
];

/** Describes the stored studies and ratings, which only the Study page's chunk can read. */
export const loadStudySummary = async (): Promise<string[]> =>
  (await import('../../pages/study/store.ts')).summariseStudies();

const getCurrentPage = () =>
  PAGES.find(({ path }) => `#/${path}` === location.hash.split('?')[0]) ?? PAGES[0];

export const usePage = (): Page => useSyncExternalStore(subscribeToHash, getCurrentPage);
