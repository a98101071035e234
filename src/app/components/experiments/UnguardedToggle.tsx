interface Props {
  isOn: boolean;
  onChange(isOn: boolean): void;
}

/** Switches between the pick within a small model's rerank margin and the paper's pick among all candidates. */
export const UnguardedToggle = ({ isOn, onChange }: Props) => (
  <label>
    <input type="checkbox" checked={isOn} onChange={({ target }) => onChange(target.checked)} /> Pick as the
    paper does, whatever the score
  </label>
);
