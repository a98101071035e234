import { useId } from 'react';

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  /** The formatted value, for display and for `aria-valuetext`. */
  text?: string;
  onChange(value: number): void;
}

export function Slider({ label, text, onChange, ...range }: Props) {
  const id = useId();
  return (
    <div className="slider">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="range"
        {...range}
        aria-valuetext={text}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
      <b aria-hidden>{text ?? range.value}</b>
    </div>
  );
}
