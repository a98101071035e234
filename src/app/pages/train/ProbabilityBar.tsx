import { formatPercent } from './percent.ts';

export function ProbabilityBar({ probability }: { probability: number }) {
  return (
    <span className="train-chance">
      <span className="train-bar" style={{ '--share': probability }} />
      {formatPercent(probability)}
    </span>
  );
}
