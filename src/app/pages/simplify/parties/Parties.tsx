import { useId, useMemo } from 'react';
import type { PartyRole } from '../../../../systems/plain/parties/mentions.ts';
import { usePreferences } from '../../../stores/preferences.ts';
import { useSession } from '../../../stores/session.ts';
import { findLikelyNames } from './likely-names.ts';
import './parties.css';

const FIELDS = {
  writer: { label: 'The writer (“we”)', example: 'the Council' },
  reader: { label: 'The reader (“you”)', example: 'the tenant' },
};

const splitNames = (value: string) =>
  value
    .split(';')
    .map((name) => name.trim())
    .filter(Boolean);

function PartyField({ party }: { party: PartyRole }) {
  const value = usePreferences((preferences) => preferences[party]);
  const text = useSession((session) => session.text);
  const likelyNames = useMemo(() => findLikelyNames(text, party), [text, party]);
  const id = useId();
  const names = splitNames(value);
  const isChosen = (name: string) => names.some((other) => other.toLowerCase() === name.toLowerCase());
  const setValue = (newValue: string) => usePreferences.setState({ [party]: newValue });
  const toggleName = (name: string) =>
    setValue(
      (isChosen(name)
        ? names.filter((other) => other.toLowerCase() !== name.toLowerCase())
        : [...names, name]
      ).join('; '),
    );
  return (
    <div className="party-field" role="group" aria-labelledby={id}>
      <label>
        <span id={id} className="hint">
          {FIELDS[party].label}
        </span>
        <input
          type="text"
          value={value}
          placeholder={`For example: ${FIELDS[party].example}`}
          spellCheck={false}
          autoComplete="off"
          autoCapitalize="none"
          onChange={({ target }) => setValue(target.value)}
        />
      </label>
      {likelyNames.length > 0 && (
        <div className="chips">
          <span className="hint">In your text:</span>
          {likelyNames.map((name) => (
            <button key={name} type="button" aria-pressed={isChosen(name)} onClick={() => toggleName(name)}>
              {name}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

/** The section of "My words" in which the user names the writer and the reader. */
export function PartiesSection() {
  return (
    <section>
      <h3>We and you</h3>
      <p className="hint">
        Say what the text calls its writer and its reader, and they become “we” and “you”. Put a semicolon (;)
        between two names for the same person. The names apply to every text until you remove them.
      </p>
      <PartyField party="writer" />
      <PartyField party="reader" />
    </section>
  );
}
