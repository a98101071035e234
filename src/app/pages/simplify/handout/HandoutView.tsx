import { useEffect } from 'react';
import { SYSTEMS } from '../../../../systems/registry.ts';
import { printSheet, PrintSheet } from '../../../components/print/PrintSheet.tsx';
import { TextSheet } from '../../../components/print/TextSheet.tsx';
import { useSession } from '../../../stores/session.ts';
import { getErrorMessage, reportProblem, setPaused, useView } from '../../../stores/view.ts';
import { Notices } from '../Notices.tsx';
import { Progress } from '../PaneStatus.tsx';
import { TargetPicker } from '../TargetPicker.tsx';
import { ViewBar } from '../views/ViewBar.tsx';
import { GlossaryEditor } from './GlossaryEditor.tsx';
import { HandoutSheet } from './HandoutSheet.tsx';
import { saveHandout } from './save-handout.ts';
import { updateDraft, useHandoutDraft } from './store.ts';
import { useHandout, type Handout } from './use-handout.ts';
import './handout.css';

const PART_LABELS = {
  hasNameLine: 'Name and date',
  hasGlossary: 'Glossary',
  hasGapFill: 'Gap-fill exercise',
  hasMatching: 'Matching exercise',
  hasAnswerKey: 'Answer key',
};
type PartName = keyof typeof PART_LABELS;

function HandoutOptions({ handout, hasExercises }: { handout: Handout | undefined; hasExercises: boolean }) {
  const draft = useHandoutDraft();
  const isResearch = useView(({ system }) => SYSTEMS[system].research);
  const partNames = (Object.keys(PART_LABELS) as PartName[]).filter(
    (name) => name !== 'hasAnswerKey' || hasExercises,
  );
  const lacksWords = hasExercises && handout?.after.every(({ name }) => name !== 'exercises');
  return (
    <section>
      <div className="handout-fields">
        <label className="field">
          <span>Title</span>
          <input
            type="text"
            value={draft.title}
            spellCheck={false}
            autoComplete="off"
            onChange={({ target }) => updateDraft({ title: target.value })}
          />
        </label>
        {!isResearch && <TargetPicker />}
      </div>
      <div className="handout-parts" role="group" aria-label="Parts of the handout">
        {partNames.map((name) => (
          <label key={name} className="switch">
            <input
              type="checkbox"
              checked={draft[name]}
              onChange={({ target }) => updateDraft({ [name]: target.checked })}
            />
            {PART_LABELS[name]}
          </label>
        ))}
      </div>
      <p className="hint" aria-live="polite">
        {lacksWords && 'There are too few words for an exercise. Tick or add some below.'}
      </p>
    </section>
  );
}

/** Options and an editable glossary, beside a preview of the printed pages. */
export default function HandoutView() {
  const handout = useHandout();
  const hasExercises = useHandoutDraft(({ hasGapFill, hasMatching }) => hasGapFill || hasMatching);
  const isEmpty = useSession(({ text }) => text.trim() === '');
  useEffect(() => setPaused(false), []);

  function saveAsWord() {
    if (handout) saveHandout(handout).catch((error: unknown) => reportProblem(getErrorMessage(error)));
  }

  return (
    <div className="handout">
      <ViewBar title="Handout">
        <button type="button" disabled={!handout} onClick={saveAsWord}>
          Save as Word
        </button>
        <button type="button" className="primary" disabled={!handout} onClick={printSheet}>
          Print
        </button>
      </ViewBar>
      <div className="handout-notices">
        <Notices />
      </div>
      <div className="handout-columns">
        <div className="handout-form">
          <HandoutOptions handout={handout} hasExercises={hasExercises} />
          {handout && <GlossaryEditor handout={handout} hasExercises={hasExercises} />}
        </div>
        {handout ? (
          <section className="handout-preview sheet" aria-label="Preview" tabIndex={0}>
            <HandoutSheet handout={handout} />
          </section>
        ) : (
          <div className="handout-waiting hint">
            <p>
              {isEmpty ? 'There is no text yet.' : 'The handout appears when the whole text is simplified.'}
            </p>
            <Progress />
          </div>
        )}
      </div>
      <PrintSheet>
        {handout ? <HandoutSheet handout={handout} /> : <TextSheet hasInlineGlosses={false} />}
      </PrintSheet>
    </div>
  );
}
