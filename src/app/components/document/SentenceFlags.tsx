import type { Review } from '../../../engine/review.ts';
import type { Result } from '../../stores/results.ts';

const FACT_NAMES = { name: 'name', number: 'number', negation: 'negative' };

const describeFacts = (facts: Review['changedFacts']) =>
  facts.map(({ kind, text }) => `${FACT_NAMES[kind]} “${text}”`).join(', ');

/** The warnings that follow a simplified sentence. */
export function SentenceFlags({ result }: { result: Result | undefined }) {
  const facts = result?.review?.changedFacts ?? [];
  return (
    <>
      {facts.length > 0 && <small className="flag">Changed: {describeFacts(facts)}</small>}
      {result?.analysis.failed && <small className="flag">Could not be simplified</small>}
    </>
  );
}
