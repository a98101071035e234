import { useId } from 'react';
import { capitalise } from '../../../text/tokens.ts';

interface Props<Value> {
  label: string;
  values: readonly Value[];
  value: Value;
  onChange(value: Value): void;
}

/** Radio buttons in a row, each named after its value. */
export function SegmentedControl<Value extends string>({ label, values, value, onChange }: Props<Value>) {
  const id = useId();
  return (
    <div className="field" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div className="segmented">
        {values.map((option) => (
          <label key={option}>
            <input
              type="radio"
              className="covers-label"
              name={id}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {capitalise(option)}
          </label>
        ))}
      </div>
    </div>
  );
}
