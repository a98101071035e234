import { useState } from 'react';
import type { TestSetMetrics } from '../../../experiments/comparison.ts';
import { formatCount } from '../../components/experiments/format.ts';
import { SegmentedControl } from '../../components/shell/SegmentedControl.tsx';
import measured from './figures.json';
import { Measurements } from './Measurements.tsx';

const TEST_SETS = measured as TestSetMetrics[];

export function OurResults() {
  const [selectedName, setSelectedName] = useState(TEST_SETS[0].name);
  const testSet = TEST_SETS.find(({ name }) => name === selectedName) ?? TEST_SETS[0];
  return (
    <div className="stack">
      <p className="lead">
        Our systems on three public test sets. Rows marked “published” are other researchers’ own outputs,
        scored in just the same way. Plainsay holds only the scores, not the sentences.
      </p>
      <div className="actions">
        <SegmentedControl
          label="Test set"
          values={TEST_SETS.map(({ name }) => name)}
          value={selectedName}
          onChange={setSelectedName}
        />
        <p className="hint">{testSet.credit}</p>
      </div>
      <Measurements
        title={`${testSet.name}: ${formatCount(testSet.sentences, 'sentence')}, each with ${formatCount(testSet.references, 'reference')}`}
        figures={testSet}
      />
    </div>
  );
}
