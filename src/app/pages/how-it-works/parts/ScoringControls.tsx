import { TARGETS } from '../../../../systems/simplifier.ts';
import { SegmentedControl } from '../../../components/shell/SegmentedControl.tsx';
import { changeScenario, useExplainerStore } from '../store.ts';

export function ScoringControls() {
  const { rulesOnly, target } = useExplainerStore(({ scenario }) => scenario);
  return (
    <div className="controls">
      <label>
        <input
          type="checkbox"
          checked={!rulesOnly}
          onChange={() => changeScenario({ rulesOnly: !rulesOnly })}
        />{' '}
        Use the context model
      </label>
      <SegmentedControl
        label="Reader"
        values={TARGETS}
        value={target}
        onChange={(target) => changeScenario({ target })}
      />
    </div>
  );
}
