import { useRef, type FormEvent } from 'react';
import { usePreferences } from '../../../stores/preferences.ts';
import { removeWord } from '../../../stores/word-list.ts';
import type { Section } from './sections.ts';

interface Props {
  section: Section;
  /** The text in each field. */
  draft: string[];
  onDraftChange(draft: string[]): void;
  onSubmit(): void;
}

export function WordSection({ section, draft, onDraftChange, onSubmit }: Props) {
  const { listName, title, hint, fields } = section;
  const items = section.listItems(usePreferences());
  const form = useRef<HTMLFormElement>(null);
  const getFirstField = () => form.current?.querySelector('input');

  function handleSubmit(event: FormEvent) {
    event.preventDefault();
    onSubmit();
    getFirstField()?.focus();
  }
  function removeItem({ nextElementSibling, previousElementSibling }: HTMLElement, index: number) {
    ((nextElementSibling ?? previousElementSibling ?? getFirstField()) as HTMLElement | undefined)?.focus();
    removeWord(listName, index);
  }

  return (
    <section>
      <h3>{title}</h3>
      <p className="hint">{hint}</p>
      <form ref={form} className="inline-form" aria-label={title} onSubmit={handleSubmit}>
        {fields.map((field, index) => (
          <label key={field}>
            <span className="hint">{field}</span>
            <input
              type="text"
              value={draft[index]}
              required
              pattern=".*\S.*"
              spellCheck={false}
              autoComplete="off"
              autoCapitalize="none"
              onChange={({ target }) => onDraftChange(draft.with(index, target.value))}
            />
          </label>
        ))}
        <button type="submit">Add</button>
      </form>
      {items.length > 0 && (
        <div className="chips word-chips">
          {items.map((item, index) => (
            <button
              key={item}
              type="button"
              aria-label={`Remove ${item}`}
              onClick={({ currentTarget }) => removeItem(currentTarget, index)}
            >
              {item} <span aria-hidden>×</span>
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
