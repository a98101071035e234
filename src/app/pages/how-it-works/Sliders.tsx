import type { Explanation } from '../../../tracing/explanation.ts';
import { isReorderingFeature, getFeatureLabel } from './features.ts';
import { formatNumber } from './format.ts';
import { Slider } from './parts/Slider.tsx';
import { DEFAULT_SLIDERS, RANGES } from './scenario.ts';
import { changeScenario, useExplainerStore } from './store.ts';

/** Features without a slider: `unknownWord` only marks copied words, and `ownSwaps` needs a user word list. */
const FIXED_FEATURES = ['unknownWord', 'ownSwaps'];
const WEIGHT_STEP = 0.01;

export function Sliders({
  explanation: { featureNames, defaultWeights, system },
}: {
  explanation: Explanation;
}) {
  const { weights, beam, distortionLimit } = useExplainerStore(({ scenario }) => scenario);
  const names = featureNames.filter((name) => !FIXED_FEATURES.includes(name));

  function renderWeightSlider(name: string) {
    const defaultWeight = defaultWeights[featureNames.indexOf(name)];
    const value = weights[name] ?? defaultWeight;
    const maxMagnitude = Math.ceil(Math.max(1, 2 * Math.abs(defaultWeight)));
    function setWeight(weight: number) {
      const others = Object.fromEntries(Object.entries(weights).filter(([other]) => other !== name));
      // The default weight may not be a multiple of `WEIGHT_STEP`, so the nearest step selects it.
      const isDefault = Math.abs(weight - defaultWeight) <= WEIGHT_STEP / 2;
      changeScenario({ weights: isDefault ? others : { ...others, [name]: weight } });
    }
    return (
      <Slider
        key={name}
        label={getFeatureLabel(name)}
        min={-maxMagnitude}
        max={maxMagnitude}
        step={WEIGHT_STEP}
        value={value}
        text={formatNumber(value)}
        onChange={setWeight}
      />
    );
  }

  return (
    <section className="sliders" aria-label="Sliders">
      <div className="controls">
        <h2>Search</h2>
        <button type="button" className="link" onClick={() => changeScenario(DEFAULT_SLIDERS)}>
          Reset
        </button>
      </div>
      <Slider label="Beam size" {...RANGES.beam} value={beam} onChange={(beam) => changeScenario({ beam })} />
      {beam < RANGES.n.max && <p className="aside">The list is no longer than the beam.</p>}
      {system === 'plain' ? (
        <p className="aside">Plain never reorders, so it has no distortion limit.</p>
      ) : (
        <>
          <Slider
            label="Distortion limit"
            {...RANGES.distortionLimit}
            value={distortionLimit}
            onChange={(distortionLimit) => changeScenario({ distortionLimit })}
          />
          <p className="aside">The longest jump out of order.</p>
        </>
      )}
      <h2>Weights</h2>
      {names.filter((name) => !isReorderingFeature(name)).map(renderWeightSlider)}
      {names.some(isReorderingFeature) && (
        <details>
          <summary>Reordering model</summary>
          {names.filter(isReorderingFeature).map(renderWeightSlider)}
        </details>
      )}
    </section>
  );
}
