import { create } from 'zustand';
import { ensureGeneration, isStaleGeneration, onClearEverything } from '../../storage/clearing.ts';
import type { Lesson } from './lessons.ts';
import { readLink, readSelection, writeLink } from './link.ts';
import { DEFAULT_SLIDERS, DEFAULT_SCENARIO, RANGES, type Scenario, type ViewSelection } from './scenario.ts';

const PAGE_HASH = '#/how-it-works';

/** The page state. Not persisted. */
interface ExplainerState {
  scenario: Scenario;
  selection: ViewSelection;
  lesson?: Lesson;
  message?: string;
  showsSliders: boolean;
}

export const useExplainerStore = create<ExplainerState>(() => ({
  scenario: DEFAULT_SCENARIO,
  selection: {},
  showsSliders: false,
}));

const getUrlQuery = () =>
  location.hash.startsWith(`${PAGE_HASH}?`) ? location.hash.slice(PAGE_HASH.length + 1) : '';

/** A link contains the user's sentence, so its history entry has a generation that "Clear everything" expires. */
const setUrlQuery = (query: string) =>
  history.replaceState({ generation: ensureGeneration() }, '', `${PAGE_HASH}?${query}`);

function updateState(changes: Partial<ExplainerState>): void {
  // Removes the URL query, which no longer matches the state.
  if (getUrlQuery()) history.replaceState(null, '', PAGE_HASH);
  useExplainerStore.setState({ message: undefined, ...changes });
}

export const changeScenario = (changes: Partial<Scenario>): void =>
  updateState({ scenario: { ...useExplainerStore.getState().scenario, ...changes } });

/** Applies `changes` that alter the option set. Ends any lesson and resets that lesson's sliders. */
export function changeInput(changes: Partial<Scenario>): void {
  changeScenario({ ...(useExplainerStore.getState().lesson && DEFAULT_SLIDERS), ...changes });
  useExplainerStore.setState({ selection: {}, lesson: undefined });
}

export function goToStep(step: number): void {
  if (step >= RANGES.step.min && step <= RANGES.step.max) changeScenario({ step, view: undefined });
}

export const setSelection = (changes: ViewSelection): void =>
  updateState({ selection: { ...useExplainerStore.getState().selection, ...changes } });

export const showLesson = (lesson: Lesson, scenarioIndex: number): void =>
  updateState({
    scenario: lesson.scenarios[scenarioIndex].scenario,
    selection: { stack: lesson.stack },
    lesson,
  });

export const setShowsSliders = (showsSliders: boolean): void => useExplainerStore.setState({ showsSliders });

export async function copyLink(): Promise<void> {
  const { scenario, selection } = useExplainerStore.getState();
  setUrlQuery(writeLink(scenario, selection));
  try {
    await navigator.clipboard.writeText(location.href);
    useExplainerStore.setState({
      message: 'Link copied. It holds your sentence, the step, your choices and the settings.',
    });
  } catch {
    useExplainerStore.setState({
      message: 'The browser did not allow copying. The link is in the address bar.',
    });
  }
}

function loadLink(): void {
  const query = getUrlQuery();
  if (!query) return;
  if (isStaleGeneration((history.state as { generation?: string } | null)?.generation))
    return updateState({});
  setUrlQuery(query);
  const scenario = readLink(query);
  useExplainerStore.setState(
    scenario
      ? { scenario, selection: readSelection(query), lesson: undefined, message: undefined }
      : { message: 'This link is damaged, or comes from another version of Plainsay, so it was not opened.' },
  );
}

loadLink();
addEventListener('hashchange', loadLink);

onClearEverything(() => changeInput(DEFAULT_SCENARIO));
