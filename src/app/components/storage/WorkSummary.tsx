import { useEffect, useState } from 'react';
import { formatCount } from '../experiments/format.ts';
import { isExample } from '../../examples/examples.ts';
import { usePreferences } from '../../stores/preferences.ts';
import { useSession } from '../../stores/session.ts';
import { useUserModel } from '../../stores/user-model.ts';
import { loadStudySummary } from '../shell/pages.ts';

/** The Study page's code is a separate chunk. If it fails to load, the studies are named without their details. */
function useStudySummary(): string[] {
  const [lines, setLines] = useState(['Any studies and ratings']);
  useEffect(() => {
    loadStudySummary().then(setLines, () => undefined);
  }, []);
  return lines;
}

/** Lists what "Clear everything" deletes. */
export function WorkSummary() {
  const hasOwnText = useSession(({ text }) => text !== '' && !isExample(text));
  const { protectedTerms, replacements, explanations } = usePreferences();
  const { model } = useUserModel();
  const lines = [
    hasOwnText ? 'Your text and choices, here and in other tabs' : 'Any text and choices in other tabs',
    protectedTerms.length > 0 && `${formatCount(protectedTerms.length, 'word')} that you never change`,
    replacements.length > 0 && `${formatCount(replacements.length, 'replacement')} of your own`,
    explanations.length > 0 && `${formatCount(explanations.length, 'explanation')} of your own`,
    ...useStudySummary(),
    model && `Your model “${model.name}”`,
    'Any pasted pairs, and any model that you have not kept',
    'Your settings, and the files for offline use',
  ];
  return (
    <>
      <p>This deletes from this device:</p>
      <ul>{lines.map((line, index) => line && <li key={index}>{line}</li>)}</ul>
    </>
  );
}
