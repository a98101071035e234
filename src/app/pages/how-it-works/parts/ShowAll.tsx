interface Props {
  count: number;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export const ShowAll = ({ count, isOn, onChange }: Props) => (
  <button type="button" className="link show-all" onClick={() => onChange(!isOn)}>
    {isOn ? 'Show fewer' : `Show all ${count}`}
  </button>
);
