import { useEffect } from 'react';
import { SYSTEM_NAMES } from '../../../systems/registry.ts';
import { stepChoiceHistory, useChoiceHistory } from '../../stores/choices.ts';
import { useResults } from '../../stores/results.ts';
import { parseChoiceKey } from '../../stores/session.ts';
import { listSystemNames } from '../../stores/user-model.ts';
import { selectSystem } from '../../stores/view.ts';
import { revealSelected, selectSentence } from './alignment.ts';

type Direction = Parameters<typeof stepChoiceHistory>[0];

/** These have undo histories of their own, or hide the text. */
const SHORTCUT_EXCLUSIONS = 'dialog, textarea, input[type="text"], [contenteditable="true"]';

/** Undoes or redoes a choice, and shows the sentence that it belongs to. */
function stepAndReveal(direction: Direction): void {
  const key = stepChoiceHistory(direction);
  if (key === undefined) return;
  const { system, sentence } = parseChoiceKey(key);
  if (listSystemNames(SYSTEM_NAMES).includes(system)) selectSystem(system);
  const index = useResults.getState().document.sources.indexOf(sentence);
  if (index < 0) return;
  selectSentence(index);
  revealSelected();
}

function handleShortcut(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
  if (event.target instanceof Element && event.target.closest(SHORTCUT_EXCLUSIONS)) return;
  event.preventDefault();
  stepAndReveal(key === 'y' || event.shiftKey ? 'redo' : 'undo');
}

/** Undo and Redo for choices. They appear with the first choice. */
export function ChoiceHistory() {
  const history = useChoiceHistory();
  useEffect(() => {
    addEventListener('keydown', handleShortcut);
    return () => removeEventListener('keydown', handleShortcut);
  }, []);
  if (history.undo.length + history.redo.length === 0) return null;
  // A `disabled` button would lose the keyboard focus at the end of the history.
  const renderButton = (direction: Direction, label: string, shortcuts: string) => (
    <button
      type="button"
      className="quiet"
      aria-disabled={history[direction].length === 0}
      aria-keyshortcuts={shortcuts}
      onClick={() => stepAndReveal(direction)}
    >
      {label}
    </button>
  );
  return (
    <div className="choice-history" role="group" aria-label="Your choices">
      {renderButton('undo', 'Undo', 'Control+Z Meta+Z')}
      {renderButton('redo', 'Redo', 'Control+Shift+Z Meta+Shift+Z Control+Y')}
    </div>
  );
}
