import { create } from 'zustand';
import { SYSTEMS } from '../../systems/registry.ts';
import type { Span } from '../../text/span.ts';
import {
  addChoice,
  addUserChoice,
  isSameSpan,
  selectChoices,
  storeChoices,
  type Choice,
  type Replacement,
} from '../choices/choice.ts';
import type { SentenceIdentity } from '../choices/formatting.ts';
import { createEditFinder, rebaseChoice } from '../choices/rebase.ts';
import { onClearEverything } from '../storage/clearing.ts';
import {
  addProtectedTerms,
  getSettings,
  isProtectedTerm,
  removeProtectedTerm,
  usePreferences,
} from './preferences.ts';
import { getChoiceKey, parseChoiceKey, setChoiceMap, useSession, type ChoiceMap } from './session.ts';
import { useView } from './view.ts';

const MAX_HISTORY_STEPS = 200;
/** Keystrokes that are closer together than this are one step. */
const TYPING_PAUSE_MS = 1000;

interface HistoryStep {
  /** The choices on the other side of this step. */
  choices: ChoiceMap;
  /** The term that this step added to the protected terms. */
  protectedTerm?: string;
  /** The time of the last keystroke, if this step is typing. */
  typingTime?: number;
}

/** The undo history of choices. It is not persisted, like the editor's. */
export const useChoiceHistory = create<Record<'undo' | 'redo', HistoryStep[]>>(() => ({
  undo: [],
  redo: [],
}));
onClearEverything(() => useChoiceHistory.setState({ undo: [], redo: [] }));

type Sentence = Pick<SentenceIdentity, 'source' | 'occurrence'>;

const getKey = ({ source }: Sentence) => getChoiceKey(useView.getState().system, source);

export const getChoices = (sentence: Sentence): readonly Choice[] | undefined =>
  selectChoices(useSession.getState().choices[getKey(sentence)], sentence.occurrence);

const removeEmptyEntries = (choices: ChoiceMap): ChoiceMap =>
  Object.fromEntries(Object.entries(choices).filter(([, list]) => list?.length));

/** Replaces the choices of several sentences under the current system, as one undoable step. */
export function updateChoices(
  updates: readonly { sentence: Sentence; choices: readonly Choice[] }[],
  { protectedTerm, isTyping = false }: { protectedTerm?: string; isTyping?: boolean } = {},
): void {
  const { choices } = useSession.getState();
  const typingTime = isTyping ? performance.now() : undefined;
  useChoiceHistory.setState(({ undo, redo }) => {
    const last = undo.at(-1);
    const continuesStep =
      isTyping && redo.length === 0 && performance.now() - (last?.typingTime ?? -Infinity) < TYPING_PAUSE_MS;
    const steps =
      last && continuesStep
        ? undo.with(-1, { ...last, typingTime })
        : [...undo, { choices, protectedTerm, typingTime }];
    return { undo: steps.slice(-MAX_HISTORY_STEPS), redo: [] };
  });
  const updated = { ...choices };
  for (const { sentence, choices: list } of updates)
    updated[getKey(sentence)] = storeChoices(updated[getKey(sentence)], sentence.occurrence, list);
  setChoiceMap(removeEmptyEntries(updated));
}

export const setChoices = (sentence: Sentence, choices: readonly Choice[]): void =>
  updateChoices([{ sentence, choices }]);

/** Replaces a span of `sentence` with `pieces`: typed text, an alternative or a suggestion. */
export const replaceSpan = (sentence: Sentence, span: Span, pieces: readonly Replacement[]): void =>
  setChoices(sentence, addUserChoice(getChoices(sentence), span, pieces));

/** Keeps the source text at `span`. */
export const undoChange = (sentence: Sentence, span: Span): void => replaceSpan(sentence, span, []);

const isUndoAt = (choice: Choice, span: Span) =>
  choice.origin === 'user' &&
  choice.pieces.length === 0 &&
  choice.start <= span.end &&
  span.start <= choice.end;

/** Restores the undone change at `span`. A later result may have given it another span than the one undone. */
export function redoChange(sentence: Sentence, span: Span): void {
  const choices = getChoices(sentence) ?? [];
  const undos = choices.filter((choice) => isUndoAt(choice, span));
  const removed = undos.find((choice) => isSameSpan(choice, span));
  setChoices(
    sentence,
    choices.filter(
      (choice) =>
        // An undo inside the span would undo the restored change again.
        !undos.includes(choice) || (!!removed && (choice.start < span.start || choice.end > span.end)),
    ),
  );
}

/** Adds `term`, the text at `span`, to the protected terms, and removes the choices on that span. */
export function protectSpan(sentence: Sentence, span: Span, term: string): void {
  const others = (getChoices(sentence) ?? []).filter((choice) => !isSameSpan(choice, span));
  updateChoices([{ sentence, choices: others }], { protectedTerm: isProtectedTerm(term) ? undefined : term });
  addProtectedTerms([term]);
}

/** Undoes or redoes one step. Returns the key of a sentence whose choices changed. */
export function stepChoiceHistory(direction: 'undo' | 'redo'): string | undefined {
  const history = useChoiceHistory.getState();
  const step = history[direction].at(-1);
  if (!step) return undefined;
  const { choices } = useSession.getState();
  const opposite = direction === 'undo' ? 'redo' : 'undo';
  useChoiceHistory.setState({
    [direction]: history[direction].slice(0, -1),
    [opposite]: [...history[opposite], { ...step, choices }],
  });
  if (step.protectedTerm !== undefined) {
    if (direction === 'undo') removeProtectedTerm(step.protectedTerm);
    else addProtectedTerms([step.protectedTerm]);
  }
  setChoiceMap(step.choices);
  return Object.keys({ ...choices, ...step.choices }).find(
    (key) => JSON.stringify(choices[key]) !== JSON.stringify(step.choices[key]),
  );
}

/** Applies `transform` to the current choices and to every step of the history, without adding a step. */
function transformChoices(transform: (choices: ChoiceMap) => ChoiceMap): void {
  const transformSteps = (steps: HistoryStep[]) =>
    steps.map((step) => ({ ...step, choices: transform(step.choices) }));
  useChoiceHistory.setState(({ undo, redo }) => ({ undo: transformSteps(undo), redo: transformSteps(redo) }));
  const { choices } = useSession.getState();
  const transformed = transform(choices);
  if (transformed !== choices) setChoiceMap(transformed);
}

/**
 * Moves choices from the sentences of `previous` that were edited to their new versions in `next`. A choice whose own
 * words were edited stays under the old key, so it applies again if the edit is undone.
 */
export function rebaseChoices(previous: readonly string[], next: readonly string[]): void {
  const { undo, redo } = useChoiceHistory.getState();
  if (undo.length + redo.length + Object.keys(useSession.getState().choices).length === 0) return;
  const findEdits = createEditFinder(previous, next);
  transformChoices((choices) => {
    const editedEntries = Object.entries(choices).filter(
      ([key]) => findEdits(parseChoiceKey(key).sentence).length > 0,
    );
    if (editedEntries.length === 0) return choices;
    const result = { ...choices };
    for (const [key, list = []] of editedEntries) {
      const { system, sentence } = parseChoiceKey(key);
      const remaining = list.filter((choice) => {
        for (const edit of findEdits(sentence)) {
          const rebased = rebaseChoice(choice, edit);
          if (!rebased) continue;
          const newKey = getChoiceKey(system, edit.after);
          result[newKey] = addChoice(result[newKey] ?? [], rebased);
          return false;
        }
        return choice.origin !== 'snapshot';
      });
      // An unedited copy of the sentence keeps all its choices.
      if (!next.includes(sentence)) result[key] = remaining;
    }
    return removeEmptyEntries(result);
  });
}

/** Lets new settings act on the parts of a selected candidate that the reader did not single out. */
function removeSnapshots(choices: ChoiceMap): ChoiceMap {
  const entries = Object.entries(choices).map(([key, list]) => {
    const { research } = SYSTEMS[parseChoiceKey(key).system];
    return [key, research ? list : list?.filter(({ origin }) => origin !== 'snapshot')];
  });
  return removeEmptyEntries(Object.fromEntries(entries) as ChoiceMap);
}

let settingsKey = JSON.stringify(getSettings());
usePreferences.subscribe(() => {
  const previousKey = settingsKey;
  settingsKey = JSON.stringify(getSettings());
  if (settingsKey !== previousKey) transformChoices(removeSnapshots);
});
