import { useState, type FormEvent } from 'react';
import { getAddedTermId, occursIn, type GlossaryEntry } from './glossary.ts';
import { addTerm, editEntry } from './store.ts';
import type { Handout } from './use-handout.ts';

function EntryEditor({ entry, hasExercises }: { entry: GlossaryEntry; hasExercises: boolean }) {
  const { id, term, meaning, senses, isIncluded, isPractised } = entry;
  const isAmbiguous = senses.length > 1 && senses.every((sense) => meaning.includes(sense));
  return (
    <div role="group" aria-label={term}>
      <label className="switch entry-term">
        <input
          type="checkbox"
          checked={isIncluded}
          onChange={({ target }) => editEntry(id, { isIncluded: target.checked })}
        />
        {term}
      </label>
      {isIncluded && hasExercises && (
        <label className="switch hint">
          <input
            type="checkbox"
            checked={isPractised}
            onChange={({ target }) => editEntry(id, { isPractised: target.checked })}
          />
          In exercises
        </label>
      )}
      {isIncluded && (
        <textarea
          rows={1}
          value={meaning}
          spellCheck={false}
          aria-label={`Meaning of ${term}`}
          placeholder="Left empty, it prints a line to write on"
          onChange={({ target }) => editEntry(id, { meaning: target.value })}
        />
      )}
      {isIncluded && isAmbiguous && (
        <div className="chips">
          <span className="hint">Keep only</span>
          {senses.map((sense) => (
            <button
              key={sense}
              type="button"
              onClick={({ currentTarget }) => {
                currentTarget.closest('[role="group"]')?.querySelector('textarea')?.focus();
                editEntry(id, { meaning: sense });
              }}
            >
              {sense}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

function AddTermForm({ handout: { entries, sentences } }: { handout: Handout }) {
  const [status, setStatus] = useState('');

  function handleSubmit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    const [typedTerm, meaning] = [...new FormData(form).values()].map((value) => String(value).trim());
    const term = typedTerm.replace(/\s+/g, ' ');
    if (term === '') return;
    if (!occursIn(term, sentences))
      return setStatus(`“${term}” is not in the simplified text. Type it as it is written there.`);
    const existing = entries.find((entry) => entry.term.toLowerCase() === term.toLowerCase());
    if (!existing) addTerm(term);
    editEntry(existing?.id ?? getAddedTermId(term), { isIncluded: true, ...(meaning && { meaning }) });
    setStatus(`“${term}” is in the glossary.`);
    form.reset();
    form.querySelector('input')?.focus();
  }

  return (
    <>
      <form className="inline-form" onSubmit={handleSubmit}>
        <label>
          <span className="hint">Another word</span>
          <input
            type="text"
            name="term"
            required
            spellCheck={false}
            autoComplete="off"
            autoCapitalize="none"
          />
        </label>
        <label>
          <span className="hint">Its meaning</span>
          <input type="text" name="meaning" spellCheck={false} autoComplete="off" autoCapitalize="none" />
        </label>
        <button type="submit">Add</button>
      </form>
      <p className="hint" aria-live="polite">
        {status}
      </p>
    </>
  );
}

export function GlossaryEditor({ handout, hasExercises }: { handout: Handout; hasExercises: boolean }) {
  const { entries } = handout;
  return (
    <section aria-labelledby="handout-words">
      <h2 id="handout-words">Words</h2>
      <p className="hint">
        {entries.length > 0
          ? 'These words are hard for your reader. Change a meaning, or untick a word to leave it out.'
          : 'Plainsay found no words that are hard for your reader. You can add your own.'}
      </p>
      <AddTermForm handout={handout} />
      <div className="glossary-entries">
        {entries.map((entry) => (
          <EntryEditor key={entry.id} entry={entry} hasExercises={hasExercises} />
        ))}
      </div>
    </section>
  );
}
