import { useState } from 'react';
import { findFarthest } from '../../../decoder/rerank.ts';
import { UnguardedToggle } from '../../components/experiments/UnguardedToggle.tsx';
import { Problem } from '../../components/shell/Problem.tsx';
import { formatCount, createDecimalFormatter } from '../../components/experiments/format.ts';
import { FileButton } from '../../components/files/FileButton.tsx';
import { ScrollRegion } from '../../components/shell/ScrollRegion.tsx';
import { useUserModel } from '../../stores/user-model.ts';
import { EvictionWarning } from '../../components/storage/StorageNotices.tsx';
import { selectSystem } from '../../stores/view.ts';
import type { UserModel } from '../../../browser/cache/user-model.ts';
import { useAnswer } from '../../components/use-answer.ts';
import { downloadModel, storeModel, MODEL_EXTENSIONS, openModel } from './model-actions.ts';
import { goToStep, useTraining, type Result } from './state.ts';

/** A sentence that is not in the built-in pairs but uses only their vocabulary. */
const UNSEEN_SENTENCE = 'The physician purchased a vehicle prior to the winter.';
const MAX_INPUT_CHARACTERS = 500;

function describeModel({ pairs, file }: UserModel): string {
  const size =
    file.length < 1e6 ? `${Math.ceil(file.length / 1e3)} kB` : `${(file.length / 1e6).toFixed(1)} MB`;
  return pairs > 0 ? `${formatCount(pairs, 'pair')}, ${size}` : size;
}

function ModelPreview({ result: { worker, input, recordedPairs } }: { result: Result }) {
  const [sentence, setSentence] = useState(
    input.isBuiltIn ? UNSEEN_SENTENCE : input.pairs[recordedPairs[0].row].complex,
  );
  const { answered, error } = useAnswer(worker, sentence, () =>
    worker.call((trainer) => trainer.simplify(sentence)),
  );
  const answer = answered?.value;
  const [isUnguarded, setIsUnguarded] = useState(false);
  const pickIndex = isUnguarded
    ? findFarthest(answer?.candidates.map(({ distance }) => distance) ?? [])
    : answer?.chosen;
  return (
    <>
      <label className="train-card-head">
        <span>Try a sentence</span>
        <input
          type="text"
          dir="auto"
          maxLength={MAX_INPUT_CHARACTERS}
          value={sentence}
          onChange={({ target }) => setSentence(target.value)}
        />
      </label>
      <div className="train-card-head">
        <UnguardedToggle isOn={isUnguarded} onChange={setIsUnguarded} />
      </div>
      <Problem message={error?.message} />
      {answer && sentence.trim() !== '' && (
        <ScrollRegion label="Wordings">
          <table className="train-table" aria-label="Best wordings">
            <thead>
              <tr>
                <th scope="col">Wording, likeliest first</th>
                <th scope="col" className="train-number">
                  Score
                </th>
              </tr>
            </thead>
            <tbody>
              {answer.candidates.map(({ text, score }, index) => (
                <tr key={text}>
                  <td dir="auto">
                    {text} {index === pickIndex && <span className="tag pick">Pick</span>}
                  </td>
                  <td className="train-number">{createDecimalFormatter(1)(score)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </ScrollRegion>
      )}
    </>
  );
}

function NewModel({ model }: { model: UserModel }) {
  return (
    <section className="train-model" aria-labelledby="new-model">
      <h3 id="new-model">Just trained</h3>
      <p>
        {model.name} <span className="hint">{describeModel(model)}</span>
      </p>
      <div className="train-actions">
        <button type="button" className="primary" onClick={() => void storeModel(model)}>
          Keep on this device
        </button>
        <button type="button" onClick={() => downloadModel(model)}>
          Download
        </button>
      </div>
      <p className="hint">Unless you keep or download it, it is lost when you reload or close this tab.</p>
    </section>
  );
}

function StoredModel({ model }: { model: UserModel }) {
  return (
    <section className="train-model" aria-labelledby="kept-model">
      <h3 id="kept-model">Kept on this device</h3>
      <p>
        {model.name} <span className="hint">{describeModel(model)}</span>
      </p>
      <div className="train-actions">
        <a className="button primary" href="#/" onClick={() => selectSystem('trained')}>
          Use it on a text
        </a>
        <button type="button" onClick={() => downloadModel(model)}>
          Download
        </button>
        <button type="button" className="quiet" onClick={() => void storeModel(undefined)}>
          Remove
        </button>
      </div>
      <EvictionWarning subject="your model" advice="Download it to be safe." />
    </section>
  );
}

export function ModelStep() {
  const result = useTraining(({ result }) => result);
  const storedModel = useUserModel(({ model }) => model);
  return (
    <div className="train-step">
      <div className="train-side">
        <h2>Your model</h2>
        <p>
          Keep it, and the other pages offer it as a method. The paper picks the most changed wording of ten,
          which with few pairs is often garbled. So your model picks only among those that score close to its
          best.
        </p>
        {result && result.model !== storedModel && <NewModel model={result.model} />}
        {storedModel && <StoredModel model={storedModel} />}
        <div className="train-actions">
          <FileButton extensions={MODEL_EXTENSIONS} multiple onFiles={(files) => void openModel(files)}>
            Open a model file
          </FileButton>
        </div>
        <p className="hint">A model holds pieces of its pairs. Share it only if you could share them.</p>
      </div>
      <div className="train-card">
        {result ? (
          <ModelPreview result={result} />
        ) : (
          <p className="train-empty">
            A model that you train can be tried here.{' '}
            <button type="button" className="link" onClick={() => goToStep('Pairs')}>
              Choose some pairs
            </button>
          </p>
        )}
      </div>
    </div>
  );
}
